package org.bayesnodes.operation.posterior;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.model.registry.Models;
import org.jspecify.annotations.Nullable;

/**
 * What a posterior table is: its kind of model, what that was learned from, and its group columns.
 */
public final class PosteriorLayout {
  private final OwnColumns own;
  private final List<Integer> groups;
  private final int modelColumn;
  private final @Nullable Recipe recipe;
  private final @Nullable Provenance provenance;
  private final @Nullable StoredRow first;
  private final Variables variables;

  /** A time in the Model cell of the first row, if it has one. */
  private final @Nullable Moment time;

  private PosteriorLayout(
      OwnColumns own,
      List<Integer> groups,
      int modelColumn,
      @Nullable Recipe recipe,
      @Nullable ModelCell cell,
      @Nullable StoredRow first) {
    this.own = own;
    this.groups = groups;
    this.modelColumn = modelColumn;
    this.recipe = recipe;
    this.provenance = cell == null ? null : cell.provenance();
    this.time = cell == null ? null : cell.last() == null ? cell.asOf() : cell.last();
    this.first = first;
    this.variables = recipe == null ? Variables.UNKNOWN : recipe.variables();
  }

  /** The layout of a table of which no row has been seen. */
  private PosteriorLayout(
      OwnColumns own, List<Integer> groups, int modelColumn, Variables variables) {
    this.own = own;
    this.groups = groups;
    this.modelColumn = modelColumn;
    this.recipe = null;
    this.provenance = null;
    this.time = null;
    this.first = null;
    this.variables = variables;
  }

  /** The traits that a table with these columns will have, if it is a posterior. */
  public static Optional<Traits> expectedTraits(Schema schema) {
    return announced(schema)
        .map(layout -> layout.own)
        .or(() -> OwnColumns.likeliest(schema))
        .map(own -> own.kind().traits());
  }

  /** The names that a group column cannot have in a posterior of this kind. */
  public static List<String> reservedNames(ModelKind kind) {
    return OwnColumns.names(kind);
  }

  /** The columns of which any posterior has some. */
  public static List<String> essentialNames() {
    return Models.ALL.stream()
        .flatMap(kind -> Output.names(kind.essentials()).stream())
        .distinct()
        .toList();
  }

  /**
   * The layout for a host that must announce its outputs before it has any rows. No result depends
   * on it. It is exact where the Model column has kept its heading, and otherwise a guess.
   */
  public static PosteriorLayout expect(Schema schema) {
    return announced(schema).orElseGet(() -> guessed(schema));
  }

  /** A heading that no longer fits the columns is ignored: the cells will say what is wrong. */
  private static Optional<PosteriorLayout> announced(Schema schema) {
    for (int column : modelCandidates(schema)) {
      Provenance said =
          Optional.ofNullable(schema.column(column).heading())
              .flatMap(ModelText::readHeading)
              .orElse(null);
      if (said != null
          && said.groups().stream().allMatch(name -> schema.indexOfStored(name) >= 0)) {
        OwnColumns own = new OwnColumns(schema, said.recipe().kind());
        if (own.lacking(own.kind().essentials()).isEmpty()) {
          List<Integer> groups = said.groups().stream().map(schema::indexOfStored).toList();
          return Optional.of(new PosteriorLayout(own, groups, column, said.recipe().variables()));
        }
      }
    }
    return Optional.empty();
  }

  /** A table without columns is what a scheduled run has on its first night. */
  private static PosteriorLayout guessed(Schema schema) {
    OwnColumns own =
        schema.size() == 0
            ? new OwnColumns(schema, Models.ALL.get(0))
            : OwnColumns.likeliest(schema).orElseThrow(() -> noPosterior(schema));
    List<Integer> candidates = modelCandidates(schema);
    int model = candidates.isEmpty() ? -1 : candidates.get(candidates.size() - 1);
    List<Integer> groups = Format1.groups(own);
    List<Integer> ours = own.names().stream().map(own::indexOf).filter(i -> i >= 0).toList();
    // Once the columns were moved about, their places say nothing.
    if (model >= 0 && (groups.isEmpty() || !ours.equals(ours.stream().sorted().toList()))) {
      groups =
          IntStream.range(0, schema.size())
              .filter(i -> i != model && !ours.contains(i))
              .boxed()
              .toList();
    }
    return new PosteriorLayout(own, groups, model, Variables.UNKNOWN);
  }

  /** The layout that the table's first Model cell states, or else that of format 1. */
  public static PosteriorLayout read(Table table) {
    Schema schema = table.schema();
    List<Integer> candidates = modelCandidates(schema);
    FirstRow first = FirstRow.of(table, candidates);
    if (first == null) {
      return expect(schema);
    }
    for (int column : candidates) {
      String text = first.text(column);
      // Text as short as "B" can be a fragment of ours only where the file ends.
      if (text != null
          && ModelText.resembles(text)
          && (text.length() > "BN3".length() || column == schema.size() - 1)) {
        return stated(schema, column, new ModelText().read(text, first), first);
      }
    }
    OwnColumns own = OwnColumns.likeliest(schema).orElseThrow(() -> noPosterior(schema));
    return new PosteriorLayout(
        own, Format1.groups(own), -1, Format1.recipe(own.kind(), first), null, first);
  }

  /**
   * The row that {@link #read} goes by: its position, and its cells in the fields that are read.
   */
  public record Opening(long index, Block cells) {}

  /**
   * Null without rows. The openings of a table's parts, in order, have the whole table's layout.
   */
  public static @Nullable Opening opening(Table table) {
    FirstRow first = FirstRow.of(table, modelCandidates(table.schema()));
    return first == null ? null : first.opening();
  }

  private static PosteriorLayout stated(
      Schema schema, int column, ModelCell cell, StoredRow first) {
    Provenance provenance = cell.provenance();
    Recipe recipe = provenance.recipe();
    List<Integer> groups = new ArrayList<>();
    for (String name : provenance.groups()) {
      if (schema.indexOfStored(name) < 0) {
        throw new InputException(
            "The posterior was learned for each '%s', and that group column is no longer in it, so its groups cannot be told apart. Keep the column under that name."
                .formatted(name));
      }
      groups.add(schema.indexOfStored(name));
    }
    PosteriorLayout layout =
        new PosteriorLayout(
            new OwnColumns(schema, recipe.kind()), groups, column, recipe, cell, first);
    layout.require(recipe.kind().essentials());
    return layout;
  }

  /** Ours is renamed where a group column, or one that was joined on, is called Model too. */
  private static List<Integer> modelCandidates(Schema schema) {
    String name = ModelCell.OUTPUT.name();
    return IntStream.range(0, schema.size())
        .filter(i -> schema.column(i).name().regionMatches(true, 0, name, 0, name.length()))
        .filter(i -> schema.column(i).type().givesGroups())
        .boxed()
        .toList();
  }

  private static InputException noPosterior(Schema schema) {
    return new InputException(
        "The table given as the posterior is not one: it needs the columns %s, and has %s. Use the Posterior output of a learner node. A table without columns, or an empty file, means no posterior."
            .formatted(
                Models.ALL.stream()
                    .map(
                        kind -> Words.names(Output.names(kind.essentials())).replace(", ", " and "))
                    .distinct()
                    .collect(Collectors.joining(", or ")),
                Words.names(schema.names().subList(0, Math.min(schema.size(), 10)))));
  }

  /** Refuses a table that has a Model column, and has lost any of these. */
  public void require(List<Output> needed) {
    List<String> lacking = provenance == null ? List.of() : own.lacking(needed);
    if (!lacking.isEmpty()) {
      throw new InputException(
          "The posterior lacks %s, without which its history cannot be read. Keep all the columns that the learner wrote."
              .formatted(Words.names(lacking)));
    }
  }

  public ModelKind kind() {
    return own.kind();
  }

  public Schema schema() {
    return own.schema();
  }

  /** Null where the table has no rows, or they have not been seen. */
  public @Nullable Recipe recipe() {
    return recipe;
  }

  /** The essential cells of the row from which the recipe was taken, if any. */
  public @Nullable StoredRow firstRow() {
    return first;
  }

  /** The columns that it was learned from, as far as they are known. */
  public Variables variables() {
    return variables;
  }

  /** The outcome that it counts as a success, where the user has named one. */
  public @Nullable String success() {
    return recipe == null ? null : recipe.success();
  }

  /** At least how many runs have brought rows to the table of its first row. */
  public int runs() {
    return provenance == null ? 1 : provenance.batches().runs();
  }

  /** The time column that it was learned from, if that is known. */
  public @Nullable String timeColumn() {
    return provenance == null ? null : provenance.time();
  }

  /**
   * Whether its time column was one of dates, as against plain numbers; empty where it has no times
   * to tell. Format 1 read no number as a date, so there it is false.
   */
  public Optional<Boolean> hasDatedTimes() {
    return provenance == null && indexOf(TimeOutputs.LAST_TIME) >= 0
        ? Optional.of(false)
        : Optional.ofNullable(time).map(known -> known.clock() != Moment.Clock.NUMBER);
  }

  public List<String> groupNames() {
    return groups.stream().map(i -> schema().column(i).name()).toList();
  }

  /** The posterior's group columns, linked to those of the data, if there is any. */
  public GroupColumns groupColumns(@Nullable Schema data) {
    // Until the Model column has named them, a column that the data lacks may be no group column.
    boolean tentative =
        recipe == null && variables.equals(Variables.UNKNOWN) && modelColumn >= 0 && data != null;
    List<Integer> linked =
        groups.stream()
            .filter(i -> !tentative || isIn(Objects.requireNonNull(data), schema().column(i)))
            .toList();
    return GroupColumns.stored(schema(), linked, own.names(), data);
  }

  private boolean isIn(Schema data, Column column) {
    return data.has(GroupColumns.nameIn(data, column.name(), own.names()));
  }

  /** Refuses a previous posterior that is of another kind, or has other groups. */
  public void requireContinues(ModelKind kind, GroupColumns chosen) {
    if (!kind().equals(kind)) {
      throw new InputException(
          "The previous posterior comes from %s. Use one from %s."
              .formatted(kind().node(), kind.node()));
    }
    if (!chosen.areStoredAt(groups)) {
      throw new InputException(
          "The previous posterior's group columns (%s) differ from the chosen ones (%s), so its history cannot be matched. Choose the same group columns, or start without it."
              .formatted(Words.names(groupNames()), Words.names(chosen.names())));
    }
  }

  @Nullable Provenance provenance() {
    return provenance;
  }

  /** The position of one of our columns, or -1. */
  int indexOf(Output column) {
    int index = column.equals(ModelCell.OUTPUT) ? modelColumn : own.indexOf(column.name());
    return groups.contains(index) ? -1 : index;
  }
}
