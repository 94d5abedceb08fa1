package org.bayesnodes.knime.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.bayesnodes.engine.curves.Seasons;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.DefaultProvider;
import org.knime.node.parameters.persistence.NodeParametersPersistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The seasons of a learner of curves. Give the field {@link AsText} and {@link InSavedNodes}. */
public final class SeasonParameters implements NodeParameters {
  /** The title of their section. */
  public static final String SECTION = "Repeating patterns";

  enum Choice {
    @Label(value = "Automatic", description = "Those of the calendar that the data shows.")
    AUTOMATIC,
    @Label(value = "None", description = "Nothing repeats.")
    NONE,
    @Label(value = "Chosen", description = "Those that you tick or type below.")
    CHOSEN
  }

  @Widget(
      title = "Seasons",
      description = "Patterns that repeat along the date, wherever it stands among the predictors.")
  @ValueSwitchWidget
  @ValueReference(ChoiceMade.class)
  Choice choice = Choice.AUTOMATIC;

  @Widget(title = "Day", description = "A pattern over the hours of each day.")
  @Effect(predicate = AreChosen.class, type = EffectType.SHOW)
  boolean day;

  @Widget(title = "Week", description = "A pattern over the days of each week.")
  @Effect(predicate = AreChosen.class, type = EffectType.SHOW)
  boolean week;

  @Widget(title = "Month", description = "A pattern over the days of each month.")
  @Effect(predicate = AreChosen.class, type = EffectType.SHOW)
  boolean month;

  @Widget(title = "Year", description = "A pattern over the course of each year.")
  @Effect(predicate = AreChosen.class, type = EffectType.SHOW)
  boolean year;

  @Widget(
      title = "Other period",
      description =
          """
          The length of a cycle: in days along a date, and otherwise in the units of the first \
          predictor, such as <i>12</i> for numbered months. Put blanks between several.""")
  @TextInputWidget(placeholder = "None")
  @Effect(predicate = AreChosen.class, type = EffectType.SHOW)
  String period = "";

  /** Core's seasons. */
  public Seasons seasons() {
    return stored().isEmpty() ? Seasons.NONE : new Seasons(stored());
  }

  /** No word stands for none. */
  private List<String> stored() {
    return switch (choice) {
      case AUTOMATIC -> Seasons.AUTOMATIC.words();
      case NONE -> List.of();
      case CHOSEN -> chosen();
    };
  }

  private List<String> chosen() {
    return words(
        (day ? "day " : "")
            + (week ? "week " : "")
            + (month ? "month " : "")
            + (year ? "year " : "")
            + Objects.toString(period, ""));
  }

  private static List<String> words(String text) {
    return List.of(text.split("\\s+", -1)).stream().filter(word -> !word.isEmpty()).toList();
  }

  interface ChoiceMade extends ParameterReference<Choice> {}

  static final class AreChosen extends WhenChosen<Choice> {
    AreChosen() {
      super(ChoiceMade.class, Choice.CHOSEN);
    }
  }

  /** A learner that was saved without this setting had no seasons. */
  public static final class InSavedNodes implements DefaultProvider<SeasonParameters> {
    @Override
    public SeasonParameters getDefault() {
      SeasonParameters saved = new SeasonParameters();
      saved.choice = Choice.NONE;
      return saved;
    }
  }

  /** Stores all of it as words, such as "week year", so that one flow variable sets the seasons. */
  public static final class AsText implements NodeParametersPersistor<SeasonParameters> {
    private static final String KEY = "seasons";

    /** A comma between digits may be a decimal one, and is left for core to refuse. */
    private static final String SEPARATOR = ";|(?<!\\d),|,(?!\\d)";

    @Override
    public SeasonParameters load(NodeSettingsRO settings) throws InvalidSettingsException {
      String text = Objects.toString(settings.getString(KEY), "").toLowerCase(Locale.ROOT);
      List<String> words = new ArrayList<>(words(text.replaceAll(SEPARATOR, " ")));
      SeasonParameters seasons = new SeasonParameters();
      seasons.choice =
          words.isEmpty() || words.equals(List.of("none"))
              ? Choice.NONE
              : words.equals(Seasons.AUTOMATIC.words()) ? Choice.AUTOMATIC : Choice.CHOSEN;
      if (seasons.choice == Choice.CHOSEN) {
        seasons.day = words.remove("day");
        seasons.week = words.remove("week");
        seasons.month = words.remove("month");
        seasons.year = words.remove("year");
        seasons.period = String.join(" ", words);
      }
      return seasons;
    }

    @Override
    public void save(SeasonParameters seasons, NodeSettingsWO settings) {
      settings.addString(KEY, String.join(" ", seasons.stored()));
    }

    @Override
    public String[][] getConfigPaths() {
      return new String[][] {{KEY}};
    }
  }
}
