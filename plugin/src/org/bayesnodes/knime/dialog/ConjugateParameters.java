package org.bayesnodes.knime.dialog;

import org.bayesnodes.contract.Learner;
import org.bayesnodes.knime.run.LearnerSteps;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.RadioButtonsWidget;

/** The settings that the learners of rates and of shares have in common. */
public abstract class ConjugateParameters extends LearningParameters {
  /** The description of the choice of a prior. */
  public static final String PRIOR =
      """
          The prior. A group in the previous posterior keeps a prior that was given to it, unless \
          the prior is to be learned.""";

  @Widget(title = Dispersing.TITLE, description = Dispersing.DESCRIPTION)
  @RadioButtonsWidget
  @Advanced
  @Layout(Sections.Results.class)
  protected Dispersing dispersion = Dispersing.AUTOMATIC;

  @Widget(
      title = "Compare the estimate with a threshold",
      description = "Adds the column <i>P(Above Threshold)</i>.")
  @ValueReference(UseThreshold.class)
  @Layout(Sections.Results.class)
  protected boolean useThreshold;

  @Layout(Sections.Picture.class)
  protected RankingPictureParameters picture = new RankingPictureParameters();

  /** The steps of the node that learns this model with these settings. */
  public LearnerSteps steps(Learner<?> learner) {
    return new LearnerSteps(learner, learning(), picture.settings());
  }

  /** Whether there is a threshold. */
  public static final class UseThreshold implements BooleanReference {}
}
