package org.bayesnodes.checks.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.bayesnodes.checks.nodes.Placed;
import org.knime.core.webui.node.DataServiceManager;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.PageResourceManager;
import org.knime.core.webui.node.dialog.NodeDialogManager;

/** Serves KNIME's dialog front end on loopback, and passes its calls to KNIME's own services. */
final class DialogServer implements AutoCloseable {
  private static final InetAddress HOST = InetAddress.getLoopbackAddress();
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

  private final PageResourceManager<NodeWrapper> pages =
      NodeDialogManager.getInstance().getPageResourceManager();
  private final DataServiceManager<NodeWrapper> services =
      NodeDialogManager.getInstance().getDataServiceManager();
  private final HttpServer http = HttpServer.create(new InetSocketAddress(HOST, 0), 0);
  private volatile NodeWrapper node;

  DialogServer() throws IOException {
    http.createContext("/", this::reply);
    http.start();
  }

  /** The address of the page that holds the dialogs. */
  String window() {
    return "http://%s:%d/window.html".formatted(HOST.getHostAddress(), http.getAddress().getPort());
  }

  /** Passes all later calls to this node, and gives the path of its dialog's script. */
  String serve(Placed placed) {
    node = NodeWrapper.of(placed.container());
    return pages.getPagePath(node);
  }

  @Override
  public void close() {
    http.stop(0);
  }

  private void reply(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath().substring(1);
    int status = HttpURLConnection.HTTP_OK;
    byte[] body;
    try {
      body = answer(path, new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    } catch (IOException | RuntimeException | LinkageError e) {
      status = HttpURLConnection.HTTP_INTERNAL_ERROR;
      body = e.toString().getBytes(UTF_8);
    }
    try (exchange) {
      String type = TYPES.getOrDefault(FilenameUtils.getExtension(path), "text/plain");
      exchange.getResponseHeaders().add("Content-Type", type + "; charset=utf-8");
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private byte[] answer(String path, String request) throws IOException {
    return switch (path) {
      case "service/initial_data" -> services.callInitialDataService(node).getBytes(UTF_8);
      case "service/data" -> services.callRpcDataService(node, request).getBytes(UTF_8);
      case "service/apply_data" -> services.callApplyDataService(node, request).getBytes(UTF_8);
      case "window.html", "window.js", "controls.js" -> read(getClass().getResourceAsStream(path));
      case "theme.css" -> theme();
      default ->
          read(
              pages
                  .getPageResource(path)
                  .orElseThrow(() -> new FileNotFoundException(path))
                  .getInputStream());
    };
  }

  /** A dialog takes its colours and font from the window around it. */
  private static byte[] theme() throws IOException {
    String file = System.getProperty("dialogs.theme", "");
    return file.isEmpty() ? new byte[0] : Files.readAllBytes(Path.of(file));
  }

  private static byte[] read(InputStream stream) throws IOException {
    try (stream) {
      return stream.readAllBytes();
    }
  }
}
