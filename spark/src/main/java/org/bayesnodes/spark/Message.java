package org.bayesnodes.spark;

import java.io.Serializable;

/** What a summarising task puts out. It is no record, since Spark's own Kryo cannot carry one. */
final class Message implements Serializable {
  private static final long serialVersionUID = 1L;

  enum Content {
    /** For the driver. */
    REPORT,
    PIECES
  }

  final Content content;
  final long address;
  final byte[] bytes;

  Message(Content content, long address, byte[] bytes) {
    this.content = content;
    this.address = address;
    this.bytes = bytes;
  }
}
