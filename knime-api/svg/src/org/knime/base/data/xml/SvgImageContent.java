package org.knime.base.data.xml;

import java.io.IOException;
import java.io.InputStream;
import org.knime.core.data.image.ImageContent;

public class SvgImageContent implements ImageContent {
  public SvgImageContent(InputStream svg) throws IOException {}
}
