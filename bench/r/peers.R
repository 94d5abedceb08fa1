# The mgcv peers. Takes a row's name and its folder; without arguments, names versions.
#
# Prints a line for each variant: peer, variant, runs, median seconds and the held-out rows' mean
# score, between tabs. That is their log density or, for the section `peers`, their squared error.
# A variant starts from a data frame and ends with a fitted model.

suppressPackageStartupMessages(library(mgcv))

cores <- parallel::detectCores()

load_table <- function(folder) {
  files <- list.files(folder, full.names = TRUE)
  columns <- lapply(files, function(file) {
    if (endsWith(file, ".txt")) {
      factor(readLines(file))
    } else {
      readBin(file, "double", file.size(file) / 8, endian = "little")
    }
  })
  as.data.frame(setNames(columns, tools::file_path_sans_ext(basename(files))))
}

# BLAS takes its number of threads when R starts, so a variant names the start that it belongs to.
variant <- function(name, work, threaded_blas = FALSE) {
  list(name = name, work = work, threaded_blas = threaded_blas)
}

# Cubic regression splines of the default size are mgcv's quickest smooths.
fit_gaulss <- function(data, ...) {
  gam(list(wavy ~ s(x, bs = "cr"), ~ s(x, bs = "cr")), family = gaulss(), data = data, ...)
}

# The second column of a gaulss prediction is one over the standard deviation.
gaulss_densities <- function(model, rows) {
  predicted <- predict(model, rows, type = "response")
  dnorm(rows$wavy, predicted[, 1], 1 / predicted[, 2], log = TRUE)
}

noisy_curve <- function(data, held_out) {
  list(
    peer = "gam with gaulss",
    scores = function(model) gaulss_densities(model, held_out),
    variants = list(
      variant("Newton, threaded BLAS", function() fit_gaulss(data), TRUE),
      variant("Fellner-Schall, threaded BLAS", function() fit_gaulss(data, optimizer = "efs"), TRUE),
      variant("Fellner-Schall, mgcv's threads", function() {
        fit_gaulss(data, optimizer = "efs", control = list(nthreads = cores))
      })
    )
  )
}

bam_variants <- function(formula, family, data) {
  fit <- function(threads) {
    bam(formula, family = family(), data = data, discrete = TRUE, nthreads = threads)
  }
  list(
    variant("mgcv's threads", function() fit(cores)),
    variant("threaded BLAS", function() fit(1), TRUE)
  )
}

long_curve <- function(data, held_out) {
  list(
    peer = "bam, discrete, constant noise",
    scores = function(model) {
      dnorm(held_out$wavy, predict(model, held_out), sqrt(model$sig2), log = TRUE)
    },
    variants = bam_variants(wavy ~ s(x, bs = "cr"), gaussian, data)
  )
}

# Only the groups that have held-out rows are fitted. The caller scales the time.
small_curves <- function(data, held_out) {
  held_out <- split(held_out, held_out$group)
  data <- data[data$group %in% names(held_out), ]
  groups <- split(data[c("x", "wavy")], as.character(data$group))[names(held_out)]
  # Each process keeps its models, since sending them back would take time that no fit needs.
  workers <- parallel::makeForkCluster(cores)
  shares <- parallel::clusterSplit(workers, names(groups))
  parallel::clusterExport(workers, c("groups", "held_out"), environment())
  on_workers <- function(work, ...) {
    environment(work) <- globalenv()
    parallel::clusterApply(workers, shares, work, ...)
  }
  loop <- function(...) {
    on_workers(function(share, ...) {
      assign("models", lapply(groups[share], fit_gaulss, ...), globalenv())
      NULL
    }, ...)
  }
  list(
    peer = "a loop over gam with gaulss",
    scores = function(unused) {
      unlist(on_workers(function(share) Map(gaulss_densities, models, held_out[share])))
    },
    variants = list(
      variant("Newton, a running process for each core", function() loop()),
      variant("Fellner-Schall, a running process for each core", function() loop(optimizer = "efs"))
    )
  )
}

rate_regression <- function(data, held_out) {
  formula <- events ~ s(x, bs = "cr") + s(x2, bs = "cr") + few + offset(log(exposure))
  list(
    peer = "bam with nb, discrete",
    scores = function(model) {
      mean <- predict(model, held_out, type = "response")
      dnbinom(held_out$events, size = model$family$getTheta(TRUE), mu = mean, log = TRUE)
    },
    variants = bam_variants(formula, nb, data)
  )
}

untuned_bam <- function(peer, y, family, data, held_out) {
  formula <- reformulate(c("s(x)", "s(x2)", "few"), y)
  list(
    peer = peer,
    scores = function(model) (held_out[[y]] - predict(model, held_out, type = "response"))^2,
    variants = bam_variants(formula, family, data)
  )
}

logistic <- function(...) untuned_bam("bam, discrete", "bought", binomial, ...)

amounts <- function(...) untuned_bam("bam with tw, discrete", "amount", tw, ...)

# A first run of more than two seconds gains little from warming up, and is the only one.
measure <- function(work) {
  first <- system.time(model <- work())[["elapsed"]]
  times <- if (first > 2) first else replicate(3, system.time(work())[["elapsed"]])
  list(model = model, times = times)
}

main <- function(name, folder) {
  row <- match.fun(chartr("-", "_", name))(
    load_table(file.path(folder, "data")), load_table(file.path(folder, "held-out"))
  )
  for (each in row$variants) {
    if (each$threaded_blas == (Sys.getenv("OPENBLAS_NUM_THREADS") != "1")) {
      run <- measure(each$work)
      score <- mean(row$scores(run$model))
      cells <- c(row$peer, each$name, length(run$times), median(run$times), score)
      writeLines(paste(cells, collapse = "\t"))
    }
  }
}

arguments <- commandArgs(trailingOnly = TRUE)
if (length(arguments) == 0) {
  writeLines(sprintf(
    "R %s, mgcv %s, %s.", getRversion(), packageVersion("mgcv"), basename(extSoftVersion()[["BLAS"]])
  ))
} else {
  main(arguments[1], arguments[2])
}
