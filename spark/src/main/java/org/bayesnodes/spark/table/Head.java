package org.bayesnodes.spark.table;

import java.util.List;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.spark.ship.Wire;

/**
 * The row from which core tells what a posterior is. Every task gets it, so all of them read the
 * table alike.
 */
public record Head(Manifest manifest, List<Cargo> rows) {
  /** Has each partition show the row that core would settle on, and lets core choose among them. */
  public static Head of(Source posterior) {
    Schema schema = posterior.schema();
    if (schema.size() == 0) {
      return new Head(new Manifest(schema, List.of()), List.of());
    }
    Manifest manifest = Manifest.wantedBy(schema, PosteriorLayout::read);
    List<Cargo> candidates =
        posterior
            .parts(manifest.fields())
            .flatMap(part -> decisive(part).stream().map(Wire::write).iterator())
            .collect()
            .stream()
            .map(Wire::<Cargo>read)
            .toList();
    return new Head(manifest, decisive(manifest.table(candidates, posterior.origins())));
  }

  /** The row, if the part has any. */
  private static List<Cargo> decisive(Part part) {
    PosteriorLayout.Opening opening = PosteriorLayout.opening(part);
    return opening == null
        ? List.of()
        : List.of(Cargo.of(opening.cells(), new int[] {0}, part, opening.index()));
  }

  /** Serves {@link PosteriorLayout#read} as the whole table would. */
  public Part table(Origins origins) {
    return manifest.table(rows, origins);
  }
}
