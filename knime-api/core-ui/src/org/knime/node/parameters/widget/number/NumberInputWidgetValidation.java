package org.knime.node.parameters.widget.number;

public interface NumberInputWidgetValidation {
  default boolean isExclusive() {
    throw new UnsupportedOperationException();
  }

  abstract class MinValidation implements NumberInputWidgetValidation {
    protected abstract double getMin();

    public static final class IsNonNegativeValidation extends MinValidation {
      @Override
      public native double getMin();
    }

    public static final class IsPositiveDoubleValidation extends MinValidation {
      @Override
      public native double getMin();
    }
  }

  abstract class MaxValidation implements NumberInputWidgetValidation {
    protected abstract double getMax();
  }
}
