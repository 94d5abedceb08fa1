package org.bayesnodes.engine.fit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.StoredTerms;
import org.bayesnodes.engine.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Terms side by side. The last may be absorbed: its coefficients are many, and each row has one of
 * them, so they are integrated out and never enter a matrix.
 */
public final class Design {
  private final Term[] terms;
  private final int[] offsets;
  private final int solved;

  Design(List<Term> solvedTerms, @Nullable Term absorbed) {
    solved = solvedTerms.size();
    terms = Stream.concat(solvedTerms.stream(), Stream.ofNullable(absorbed)).toArray(Term[]::new);
    offsets = new int[terms.length + 1];
    for (int t = 0; t < terms.length; t++) {
      offsets[t + 1] = offsets[t] + terms[t].size();
    }
  }

  /** All terms, with any absorbed one last. */
  public List<Term> terms() {
    return List.of(terms);
  }

  List<Term> solvedTerms() {
    return terms().subList(0, solved);
  }

  Term term(int t) {
    return terms[t];
  }

  int count() {
    return terms.length;
  }

  /** The position of the term's first coefficient. */
  int offset(int t) {
    return offsets[t];
  }

  int size() {
    return offsets[terms.length];
  }

  /** The number of coefficients that are not absorbed. */
  int solvedSize() {
    return offsets[solved];
  }

  /** Adds a row to the basis. */
  void put(Row row, Basis basis) {
    for (int t = 0; t < terms.length; t++) {
      basis.put(terms[t], offsets[t], row);
    }
  }

  /** One term's value at a row. The basis is scratch space. */
  double value(int t, Row row, double[] coefficients, Basis basis) {
    basis.clear();
    basis.put(terms[t], offsets[t], row);
    return basis.dot(0, basis.length(), coefficients);
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(terms.length);
    out.writeBoolean(solved < terms.length);
    for (Term term : terms) {
      term.write(out);
    }
  }

  static Design read(DataInput in) throws IOException {
    int count = Numbers.count(in);
    boolean absorbs = in.readBoolean();
    List<Term> terms = new ArrayList<>();
    while (terms.size() < count) {
      terms.add(StoredTerms.read(in));
    }
    Term absorbed = absorbs ? terms.remove(count - 1) : null;
    return new Design(terms, absorbed);
  }
}
