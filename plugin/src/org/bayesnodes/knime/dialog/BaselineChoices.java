package org.bayesnodes.knime.dialog;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.knime.table.InputTable;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;

/** A list of the values of the compared group column, in the posterior at the first port. */
public final class BaselineChoices extends PosteriorChoices {
  /** The dialog must open at once, also on a posterior of millions of groups. */
  private static final int MOST_ROWS = 16 * Scan.BLOCK_ROWS;

  /** The setting that the list is for. */
  public interface Setting extends ParameterReference<String> {}

  /** The setting of the compared column. */
  public interface ByColumn extends ParameterReference<String> {}

  private Supplier<? extends @Nullable String> by = () -> null;

  BaselineChoices() {
    super(Setting.class, new StringChoice(ColumnChoices.AUTOMATIC, "The first group"));
  }

  /** The value that the setting stands for, or null for the first. */
  public static @Nullable String chosen(@Nullable String setting) {
    return setting == null || setting.isBlank() || setting.equals(ColumnChoices.AUTOMATIC)
        ? null
        : setting;
  }

  @Override
  public void init(StateProviderInitializer initializer) {
    super.init(initializer);
    initializer.computeOnValueChange(ByColumn.class);
    by = initializer.getValueSupplier(ByColumn.class);
  }

  @Override
  protected List<String> names(PosteriorLayout posterior, NodeParametersInput input) {
    List<String> groups = posterior.groupNames();
    String chosen = ColumnChoices.chosen(by.get());
    int position = chosen == null ? groups.size() - 1 : groups.indexOf(chosen);
    return input
        .getInTable(0)
        .filter(table -> position >= 0)
        .map(table -> values(new InputTable(table), groups.get(position)))
        .orElse(List.of());
  }

  private static List<String> values(Table table, String column) {
    List<Field> fields = List.of(Field.value(table.schema().indexOf(column)));
    Block block = Block.allocate(fields, MOST_ROWS);
    try (Table.Reader reader = table.open(fields)) {
      int rows = reader.fill(block);
      return Arrays.stream(block.values(0), 0, rows)
          .map(value -> Groups.spell(CellTypes.isMissing(value) ? null : value))
          .distinct()
          .toList();
    }
  }
}
