package org.bayesnodes.engine.conjugate;

/** What is believed about a group's parameter before its data. */
public sealed interface PriorChoice {
  /** The fewest groups from which the automatic prior is learned. */
  int GROUPS_TO_LEARN = 5;

  /** Learned where enough groups have data, and otherwise Jeffreys'. The default. */
  record Automatic() implements PriorChoice {}

  /** The family's prior that is free of units. */
  record Jeffreys() implements PriorChoice {}

  /** The prior under which the groups' totals are most probable. */
  record Learned() implements PriorChoice {}

  /** A prior that the user states. */
  record Given(Parameters parameters) implements PriorChoice {}
}
