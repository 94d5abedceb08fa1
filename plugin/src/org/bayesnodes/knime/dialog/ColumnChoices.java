package org.bayesnodes.knime.dialog;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider.PredicateInitializer;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.TypedStringChoice;
import org.knime.node.parameters.widget.choices.TypedStringChoicesProvider;

/** A list of the columns at a port that have a usable type. KNIME creates the subclasses. */
public abstract class ColumnChoices implements TypedStringChoicesProvider {
  /** The stored value of "no column", as in KNIME's own nodes. */
  public static final String NONE = "<none>";

  /** The stored value of "leave the choice to the node". */
  public static final String AUTOMATIC = "<automatic>";

  private final int port;
  private final Predicate<ColumnType> usable;
  private final List<TypedStringChoice> special;

  /** Takes {@link #NONE} or {@link #AUTOMATIC} to offer above the columns. */
  protected ColumnChoices(int port, Predicate<ColumnType> usable, String... special) {
    this.port = port;
    this.usable = usable;
    this.special =
        Stream.of(special)
            .map(id -> new TypedStringChoice(id, id.equals(NONE) ? "None" : "Automatic", null))
            .toList();
  }

  /** The column that an optional setting names, or null. A flow variable may give "" for none. */
  public static @Nullable String chosen(@Nullable String setting) {
    return setting == null || setting.isEmpty() || setting.equals(NONE) || setting.equals(AUTOMATIC)
        ? null
        : setting;
  }

  /** Whether an optional setting names no column. */
  public static EffectPredicate isNone(
      PredicateInitializer initializer, Class<? extends ParameterReference<String>> setting) {
    PredicateInitializer.StringReference column = initializer.getString(setting);
    return column.isEqualTo(NONE).or(column.isEqualTo(""));
  }

  /** The names in a list. A null from a flow variable becomes "" for core to refuse. */
  public static List<String> listed(String[] setting) {
    return Stream.of(setting).map(name -> Objects.requireNonNullElse(name, "")).toList();
  }

  @Override
  public List<TypedStringChoice> computeState(NodeParametersInput input) {
    Stream<TypedStringChoice> columns =
        input.getInTableSpec(port).stream()
            .flatMap(spec -> candidates(input, spec))
            .filter(column -> usable.test(Specs.typeOf(column)))
            .map(TypedStringChoice::fromColSpec);
    return Stream.concat(special.stream(), columns).toList();
  }

  /** The columns of which those of a usable type are offered. */
  protected Stream<DataColumnSpec> candidates(NodeParametersInput input, DataTableSpec spec) {
    return spec.stream();
  }

  /** The columns at the first port that can be read as numbers. */
  public static final class Numbers extends ColumnChoices {
    Numbers() {
      super(0, ColumnType::givesNumbers);
    }
  }

  /** The same, or none. */
  public static final class OptionalNumbers extends ColumnChoices {
    OptionalNumbers() {
      super(0, ColumnType::givesNumbers, NONE);
    }
  }

  /** Observed values at the second port: numbers, and beside a posterior of shares also text. */
  public abstract static class Observed extends ColumnChoices {
    protected Observed(String special) {
      super(1, ColumnType::givesOutcomes, special);
    }

    @Override
    protected Stream<DataColumnSpec> candidates(NodeParametersInput input, DataTableSpec spec) {
      boolean outcomes =
          Proposal.columns(input, 0)
              .flatMap(PosteriorLayout::expectedTraits)
              .filter(Traits::hasTrials)
              .isPresent();
      return spec.stream().filter(column -> outcomes || Specs.typeOf(column).givesNumbers());
    }
  }

  /** An observed column, or the posterior's own. */
  public static final class AutomaticObserved extends Observed {
    AutomaticObserved() {
      super(AUTOMATIC);
    }
  }

  /** An observed column, or none. */
  public static final class OptionalObserved extends Observed {
    OptionalObserved() {
      super(NONE);
    }
  }

  /** The columns at the second port, beside a posterior, that can be read as numbers, or none. */
  public static final class OptionalNumbersAtSecondPort extends ColumnChoices {
    OptionalNumbersAtSecondPort() {
      super(1, ColumnType::givesNumbers, NONE);
    }
  }

  /** The columns at the first port that can be predictors. */
  public static final class Predictors extends ColumnChoices {
    Predictors() {
      super(0, type -> type != ColumnType.OTHER);
    }
  }
}
