package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.node.NodeSettings;

/** A node never runs on a column that its stored settings do not name. */
@RunWith(Parameterized.class)
public final class ProposalCheck {
  @Rule public final Canvas canvas = new Canvas();

  @Parameter(0)
  public OurNode node;

  @Parameter(1)
  public OurNode learner;

  @Parameters(name = "{0} of {1}")
  public static List<Object[]> nodes() {
    return EveryNodeCheck.nodes();
  }

  @Test
  public void whatANewNodeProposesIsStored() throws Exception {
    Placed placed = canvas.addConnected(node, learner);
    assertThat(placed.storedSettings().isIdentical(placed.modelSettings())).isTrue();
    NodeSettings proposed = placed.modelSettings();
    placed.load(placed.storedSettings());
    assertThat(placed.run().modelSettings().isIdentical(proposed)).isTrue();
  }

  /** Such settings come from saving a node before it is connected, or giving it a flow variable. */
  @Test
  public void settingsThatWereStoredUnconnectedWaitForTheDialog() throws Exception {
    Placed placed = canvas.addConnected(node, learner);
    NodeSettings proposed = placed.modelSettings();
    NodeSettings blank = canvas.add(node).modelSettings();
    placed.load(blank);
    assertThat(placed.modelSettings().isIdentical(blank)).as("nothing was guessed").isTrue();
    if (!placed.container().getNodeContainerState().isConfigured()) {
      assertThat(placed.message()).contains("Open the dialog");
    }
    new Dialog(placed).apply();
    assertThat(placed.storedSettings().isIdentical(proposed))
        .as("the dialog proposes what a new node does")
        .isTrue();
    placed.run();
  }
}
