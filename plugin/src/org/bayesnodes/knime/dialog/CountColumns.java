package org.bayesnodes.knime.dialog;

import java.util.Optional;
import org.bayesnodes.data.table.Proposals;
import org.knime.node.parameters.updates.ParameterReference;

/** What the learners of counts share of their settings for the count and the exposure. */
public final class CountColumns {
  public static final String COUNT_TITLE = "Number of events";
  public static final String COUNT_DESCRIPTION =
      "How many events each row counts, such as claims or failures: 0, 1, 2, …";
  public static final String EXPOSURE_TITLE = "Time at risk, or other exposure";
  public static final String EXPOSURE_DESCRIPTION =
      """
      How much opportunity for events each row had, such as policy-years or machine hours. \
      Rates are events per unit of it. With none, every row has exposure 1.""";

  public static final String FILL_TITLE = "Fill in the days without rows";

  private CountColumns() {}

  /** The setting of the count. */
  public interface Count extends ParameterReference<String> {}

  /** The setting of the exposure. */
  public interface Exposure extends ParameterReference<String> {}

  /** Proposes the count. */
  public static final class ProposedCount extends ProposedColumn {
    public ProposedCount() {
      super(Count.class, Proposals::count);
    }
  }

  /** Proposes the exposure, or none. */
  public static final class ProposedExposure extends ProposedColumn {
    public ProposedExposure() {
      super(
          Exposure.class, data -> Optional.of(Proposals.exposure(data).orElse(ColumnChoices.NONE)));
    }
  }
}
