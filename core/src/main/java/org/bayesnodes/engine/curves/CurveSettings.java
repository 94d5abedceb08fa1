package org.bayesnodes.engine.curves;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/** What an automatic curve is learned from. */
public record CurveSettings(Variables variables, Seasons seasons) {
  private static final int MOST_PREDICTORS = 40;
  private static final String SEASON = "season";

  public CurveSettings {
    variables.requireCurve();
    if (variables.predictors().size() > MOST_PREDICTORS) {
      throw new InputException(
          "There are %s, and the limit for automatic curves is %d. Use fewer."
              .formatted(Words.count(variables.predictors().size(), "predictor"), MOST_PREDICTORS));
    }
    String first = variables.predictors().get(0);
    PredictorKind kind = variables.kinds().get(first);
    if (kind != null) {
      seasons.requireSuit(first, kind);
    }
  }

  public static CurveSettings of(Recipe recipe) {
    return new CurveSettings(
        recipe.variables(), Seasons.parse(recipe.settings().getOrDefault(SEASON, "")));
  }

  /** The recipe, with further settings of the model's own. */
  public Recipe recipe(ModelKind kind, Map<String, String> own) {
    Map<String, String> all = new HashMap<>(own);
    if (!seasons.isEmpty()) {
      all.put(SEASON, seasons.text());
    }
    return new Recipe(kind, variables, all);
  }

  /** The number of predictors. */
  public int width() {
    return variables.predictors().size();
  }

  public String name(int predictor) {
    return variables.predictors().get(predictor);
  }

  public boolean isCategory(int predictor) {
    return variables.kind(predictor) == PredictorKind.CATEGORY;
  }

  /** Where each of these predictors stands among the stored ones. Refuses other columns. */
  int[] orderIn(CurveSettings stored, Output column, StoredRow row) {
    Variables other = stored.variables;
    if (!Set.copyOf(variables.predictors()).equals(Set.copyOf(other.predictors()))
        || !variables.kinds().entrySet().containsAll(other.kinds().entrySet())
        || !Objects.equals(variables.response(), other.response())
        || !Objects.equals(variables.size(), other.size())) {
      throw row.refusal(
          column,
          "was fitted on other columns (%s) than those wanted here (%s). Choose the same columns, or start without it."
              .formatted(stored.columns(), columns()));
    }
    return variables.predictors().stream().mapToInt(other.predictors()::indexOf).toArray();
  }

  private String columns() {
    Stream<String> predictors =
        IntStream.range(0, width())
            .mapToObj(j -> "the %s '%s'".formatted(variables.kind(j).key(), name(j)));
    Stream<String> others =
        Stream.of(variables.response(), variables.size())
            .filter(Objects::nonNull)
            .map(name -> "'" + name + "'");
    return Stream.concat(predictors, others).collect(Collectors.joining(", "));
  }

  void write(DataOutput out) throws IOException {
    out.writeByte(width());
    for (String name : variables.predictors()) {
      out.writeUTF(name);
      out.writeUTF(Objects.toString(variables.kinds().get(name), ""));
    }
    out.writeUTF(Objects.toString(variables.response(), ""));
    out.writeUTF(Objects.toString(variables.size(), ""));
    out.writeUTF(seasons.text());
  }

  static CurveSettings read(DataInput in) throws IOException {
    List<String> predictors = new ArrayList<>();
    Map<String, PredictorKind> kinds = new HashMap<>();
    for (int left = in.readUnsignedByte(); left > 0; left--) {
      String name = in.readUTF();
      String kind = in.readUTF();
      predictors.add(name);
      if (!kind.isEmpty()) {
        kinds.put(name, PredictorKind.valueOf(kind));
      }
    }
    return new CurveSettings(
        new Variables(predictors, readName(in), readName(in), kinds), Seasons.parse(in.readUTF()));
  }

  private static @Nullable String readName(DataInput in) throws IOException {
    String name = in.readUTF();
    return name.isEmpty() ? null : name;
  }
}
