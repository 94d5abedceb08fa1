package org.bayesnodes.model.regression;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Storage;

/** How a group's state is stored and merged. */
abstract class StoredPolynomial implements Storage<State> {
  @Override
  public List<Output> stored() {
    return List.of(Polynomial.STATE);
  }

  @Override
  public boolean hasData(State state) {
    return state.summary() != null;
  }

  @Override
  public Storage.Fading<State> fading() {
    return (state, weight) ->
        state.summary() == null ? state : new State(state.model(), state.summary().faded(weight));
  }

  @Override
  public State merge(State first, State second) {
    return new State(first.model(), Summary.merge(first.summary(), second.summary()));
  }
}
