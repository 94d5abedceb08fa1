package org.bayesnodes.regression;

import java.util.List;
import org.bayesnodes.model.Storage;
import org.bayesnodes.value.Output;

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
  public State merge(State first, State second) {
    return new State(first.model(), Summary.merge(first.summary(), second.summary()));
  }
}
