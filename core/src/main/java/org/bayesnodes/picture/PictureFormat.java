package org.bayesnodes.picture;

import java.util.Locale;

/** The kind of file that a picture is. */
public enum PictureFormat {
  PNG,
  SVG;

  /** The end of a file's name, without its dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }
}
