package org.bayesnodes.cli;

import org.bayesnodes.picture.GroupOrder;
import picocli.CommandLine.Option;

/** The flags for a picture that has a row for each group. */
final class RankingPictureOptions extends PictureOptions {
  @Option(
      names = "--group-order",
      paramLabel = "value|table",
      description = "The order of the groups in the picture. Default: value.")
  GroupOrder order = GroupOrder.VALUE;

  @Override
  GroupOrder order() {
    return order;
  }
}
