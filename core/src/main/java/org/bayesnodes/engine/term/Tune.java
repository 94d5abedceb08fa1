package org.bayesnodes.engine.term;

/** Constants of the engine that have yet to be given their places. */
public final class Tune {
  private Tune() {}

  public static final double WAVE = 2.8;
  public static final double TAIL = 0.3;
  public static final double SPARE = 1;
  public static final double C0 = -1;
  public static final double C1 = 0.7;
  public static final double C2 = -2;
  public static final double C3 = -5;
  public static final double C4 = 2.3;
  public static final double S1 = 1;
  public static final double S4 = 0.7;
  public static final double TAILP = 1;
  public static final double MARGIN = 5;
  public static final double LEVELCOST = 4;
  public static final double SWINGCOST = 4;
  public static final double VOL = 1.2;
  public static final double ROUGHN = 2;
  public static final double CELLD = 3;
  public static final double CELLS = 2.2;
  public static final double ROUGHCELLS = 3;
  public static final double SPREADBF = 0.5;
  public static final double IMPROBABLE = 0.3;
  public static final double TURNS = 8;
  public static final double SETTLED = 0.05;
  public static final double ROUNDS = 3;
  public static final double PAIRS = 10;
  public static final double PMARGIN = 5;
  public static final double CLEAR = 3;
  public static final double SEASONBF = 1.5;
  public static final double PAIRBF = 0.5;
  public static final double KEEP = 0;
  public static final double USED = 0.05;
  public static final double LEASTGAIN = 1.5;
  public static final double PAIRMARGIN = 1;
  public static final double KNOTS = 300;
  public static final double ROWSAKNOT = 4;
  public static final double JSPREAD = 4;
  public static final double JPOW = 0.5;
  public static final double TRIAL = 2;
  public static final double LOGMARGIN = 1;
  public static final double SERIESLOG = 1;
  public static final double CURVEMARGIN = 5;
  public static final double LAST = 2;
  public static final double DOF = 7;
  public static final double REACH = 1.5;
  public static final double GROWTH = 1;
  public static final double RATIO = 1.5;
}
