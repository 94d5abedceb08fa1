package org.bayesnodes.knime.dialog;

import java.util.Optional;
import org.bayesnodes.picture.GroupOrder;
import org.bayesnodes.picture.Palette;
import org.bayesnodes.picture.PictureFormat;
import org.bayesnodes.picture.PictureSettings;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of an image output. */
@LoadDefaultsForAbsentFields
public class PictureParameters implements NodeParameters {
  enum Format {
    @Label(value = "PNG", description = "Pixels, which any program shows.")
    PNG,
    @Label(
        value = "SVG",
        description =
            "Lines and text that stay sharp at any size, for print. It needs the extension KNIME SVG Support.")
    SVG
  }

  @Widget(
      title = "Draw the picture",
      description =
          """
          Turn this off where only the tables are needed. The Plot port is then inactive, and \
          the nodes behind it are skipped.""")
  @ValueReference(Drawn.class)
  boolean draw = true;

  @Widget(title = "Title", description = "Left empty, the picture has a title of its own.")
  @TextInputWidget(placeholder = "Automatic")
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  String title = PictureSettings.DEFAULT.title();

  @Widget(title = "Format", description = "The kind of image on the Plot port.")
  @ValueSwitchWidget
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  Format format = Format.PNG;

  @Widget(title = "Width in pixels", description = "The picture's width at pixel density 1.")
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  @Persistor(Stored.Width.class)
  String width = String.valueOf(PictureSettings.DEFAULT.width());

  @Widget(title = "Height in pixels", description = "The picture's height at pixel density 1.")
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  @Persistor(Stored.Height.class)
  String height = String.valueOf(PictureSettings.DEFAULT.height());

  @Widget(
      title = "Pixel density (2 or 3 for print)",
      description =
          """
          Multiplies the width, the height, the text and the lines alike: the same picture, \
          sharper. From 0.5 to 8. In an SVG image it sharpens only the heat maps.""")
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  @Persistor(Stored.Density.class)
  String density = "1";

  /** How to draw, or empty where the picture is turned off. */
  public Optional<PictureSettings> settings() {
    return settings(PictureSettings.DEFAULT.palette(), PictureSettings.DEFAULT.lines());
  }

  /** The same, for a picture that may be a heat map. */
  public Optional<PictureSettings> settings(Palette palette, boolean lines) {
    return draw
        ? Optional.of(
            new PictureSettings(
                NumberText.whole("width", width),
                NumberText.whole("height", height),
                NumberText.decimal("pixel density", density),
                title,
                palette,
                lines,
                order(),
                PictureFormat.valueOf(format.name())))
        : Optional.empty();
  }

  /** Only a picture with a row for each group offers a choice. */
  GroupOrder order() {
    return PictureSettings.DEFAULT.order();
  }

  /** Whether the picture is turned on. */
  public static final class Drawn implements BooleanReference {}

  interface Stored {
    final class Width extends StoredNumber.Whole {}

    final class Height extends StoredNumber.Whole {}

    final class Density extends StoredNumber.Decimal {}
  }
}
