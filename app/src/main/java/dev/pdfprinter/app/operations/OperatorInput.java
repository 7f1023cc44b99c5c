package dev.pdfprinter.app.operations;

import java.util.function.Supplier;

/** Turns a bad value from an operator into an {@link OperationException}. */
final class OperatorInput {
  private OperatorInput() {}

  static String named(String operator) {
    if (operator.isBlank()) {
      throw OperationException.invalid("The history needs the operator's name.");
    }
    return operator.strip();
  }

  static <T> T checked(Supplier<T> operation) {
    try {
      return operation.get();
    } catch (IllegalArgumentException badValue) {
      throw OperationException.invalid(String.valueOf(badValue.getMessage()));
    }
  }
}
