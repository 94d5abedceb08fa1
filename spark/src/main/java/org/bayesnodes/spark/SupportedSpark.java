package org.bayesnodes.spark;

import org.apache.spark.package$;
import org.bayesnodes.base.run.InputException;
import scala.util.Properties;

/** The jar reads Spark's rows in their own form, which is the same only within one version. */
final class SupportedSpark {
  private SupportedSpark() {}

  /** Refuses the Spark that is running, unless the jar was built for it. */
  static void require() {
    require(package$.MODULE$.SPARK_VERSION(), Properties.versionNumberString());
  }

  static void require(String spark, String scala) {
    if (!spark.startsWith("3.5.") || !scala.startsWith("2.12.")) {
      throw new InputException(
          "This jar runs on Spark 3.5 with Scala 2.12, and here is Spark %s with Scala %s. Use that Spark, or else the command line."
              .formatted(spark, scala));
    }
  }
}
