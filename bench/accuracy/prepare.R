# Splits data sets, and lets the peers predict the held-out rows. Prints the packages' versions.
#
# Takes this folder, a folder for the results, and names from sets.csv. Each split becomes a folder
# NAME/N with learn.csv and held-out.csv. Their columns are the predictors, Outcome and perhaps
# Exposure. The held-out rows also have Peer, Peer Lower and Peer Upper.

suppressPackageStartupMessages({
  library(mgcv)
  library(forecast)
})

read_source <- function(source) {
  found <- new.env()
  data(list = basename(source), package = dirname(source), envir = found)
  found[[basename(source)]]
}

# Levels get a prefix, since the command line takes those that look like numbers for numbers.
as_category <- function(values) factor(paste0("is ", values))

# The complete rows of a set. Its predictors are named, or are all columns but those after a minus.
read_rows <- function(set) {
  table <- as.data.frame(read_source(set$source))
  words <- strsplit(set$predictors, " ")[[1]]
  if (all(startsWith(words, "-"))) {
    words <- setdiff(names(table), c(set$outcome, set$exposure, substring(words, 2)))
  }
  rows <- table[words]
  rows$Outcome <- table[[set$outcome]]
  if (nzchar(set$exposure)) rows$Exposure <- table[[set$exposure]]
  rows <- na.omit(rows)
  if (set$kind == "yes-no") {
    rows$Outcome <- as.integer(rows$Outcome == names(which.min(table(rows$Outcome))))
  }
  categories <- words[set$kind == "rates" | !sapply(rows[words], is.numeric)]
  rows[categories] <- lapply(rows[categories], as_category)
  rows
}

predictors_of <- function(rows) setdiff(names(rows), c("Outcome", "Exposure"))

# Five folds of a small table, and one split of a large one.
split_rows <- function(rows) {
  set.seed(1)
  rows <- rows[sample(nrow(rows)), ]
  place <- seq_len(nrow(rows))
  if (nrow(rows) <= 1000) {
    return(lapply(0:4, function(fold) {
      list(learn = rows[place %% 5 != fold, ], held_out = rows[place %% 5 == fold, ])
    }))
  }
  learned <- place <= min(2000, nrow(rows) / 2)
  list(list(learn = rows[learned, ], held_out = head(rows[!learned, ], 5000)))
}

# A smooth for a number with five values or more, and a random effect for more than ten levels. The
# smooths have mgcv's ten coefficients, or fewer where all would outnumber a third of the rows.
terms_of <- function(rows) {
  distinct <- sapply(rows[predictors_of(rows)], function(values) length(unique(values)))
  distinct <- distinct[distinct > 1]
  name <- names(distinct)
  numeric <- sapply(rows[name], is.numeric)
  smooth <- numeric & distinct >= 5
  size <- max(3, min(10, nrow(rows) %/% (3 * max(1, sum(smooth)))))
  ifelse(smooth, sprintf("s(%s, bs = 'cr', k = %d)", name, pmin(size, distinct - 1)),
    ifelse(!numeric & distinct > 10, sprintf("s(%s, bs = 're')", name), name)
  )
}

# gam is mgcv's usual function. bam fits the same model, and many smooths in a tenth of the time.
fit_mgcv <- function(terms, rows, family) {
  formula <- reformulate(c(terms, if ("Exposure" %in% names(rows)) "offset(log(Exposure))"), "Outcome")
  if (sum(startsWith(terms, "s(")) > 4) {
    bam(formula, family = family, data = rows, discrete = TRUE)
  } else {
    gam(formula, family = family, data = rows, method = "REML")
  }
}

# The peer's mean and 95% interval. mgcv has no quantiles for a Tweedie outcome.
predict_mgcv <- function(kind, terms, learn, held_out) {
  family <- switch(kind, "yes-no" = binomial(), amounts = tw(), counts = , rates = nb(), gaussian())
  model <- fit_mgcv(terms, learn, family)
  predicted <- predict(model, held_out, type = "response", se.fit = TRUE)
  mean <- as.vector(predicted$fit)
  bound <- function(p) {
    switch(kind,
      "yes-no" = , amounts = NA,
      counts = , rates = qnbinom(p, size = model$family$getTheta(TRUE), mu = mean),
      mean + qt(p, model$df.residual) * sqrt(model$sig2 + as.vector(predicted$se.fit)^2)
    )
  }
  data.frame(mean, bound(0.025), bound(0.975))
}

# mgcv cannot predict a level that it has not seen, so neither side is asked to.
table_split <- function(kind, learn, held_out) {
  if (kind == "rates") {
    groups <- predictors_of(learn)
    join <- function(rows) {
      cbind(Group = interaction(rows[groups], drop = TRUE), rows[setdiff(names(rows), groups)])
    }
    learn <- join(learn)
    held_out <- join(held_out)
  }
  learn <- droplevels(learn)
  for (name in names(Filter(is.factor, learn))) {
    held_out[[name]] <- factor(held_out[[name]], levels(learn[[name]]))
  }
  held_out <- na.omit(held_out)
  terms <- if (kind == "rates") "s(Group, bs = 're')" else terms_of(learn)
  list(learn = learn, held_out = held_out, peer = predict_mgcv(kind, terms, learn, held_out))
}

table_splits <- function(set) {
  lapply(split_rows(read_rows(set)), function(split) table_split(set$kind, split$learn, split$held_out))
}

# The last three stretches of a series' first column, each forecast from up to 300 steps before it.
series_splits <- function(set) {
  series <- as.ts(read_source(set$source))
  if (is.matrix(series)) series <- series[, 1]
  steps <- frequency(series)
  ahead <- c("1" = 6, "4" = 8, "12" = 12)[[as.character(steps)]]
  months <- round(12 * as.vector(time(series)))
  rows <- data.frame(
    Time = if (steps == 1) months / 12 else sprintf("%d-%02d-01", months %/% 12, months %% 12 + 1),
    Outcome = as.vector(series)
  )
  lapply(nrow(rows) - ahead * 3:1, function(last) {
    learn <- tail(rows[seq_len(last), ], 300)
    peer <- forecast(ets(ts(learn$Outcome, frequency = steps)), h = ahead, level = 95)
    list(
      learn = learn,
      held_out = rows[last + seq_len(ahead), ],
      peer = data.frame(lapply(peer[c("mean", "lower", "upper")], as.vector))
    )
  })
}

# The folder gets its name last, so one that is there is whole.
prepare <- function(set, folder) {
  set.seed(1)
  splits <- if (set$kind == "forecasts") series_splits(set) else table_splits(set)
  unfinished <- paste0(folder, ".unfinished")
  for (i in seq_along(splits)) {
    split <- splits[[i]]
    names(split$peer) <- c("Peer", "Peer Lower", "Peer Upper")
    dir.create(file.path(unfinished, i), recursive = TRUE, showWarnings = FALSE)
    write.csv(split$learn, file.path(unfinished, i, "learn.csv"), row.names = FALSE)
    write.csv(cbind(split$held_out, split$peer), file.path(unfinished, i, "held-out.csv"), row.names = FALSE, na = "")
  }
  file.rename(unfinished, folder)
}

arguments <- commandArgs(trailingOnly = TRUE)
recipe <- file.path(arguments[1], c("sets.csv", "prepare.R"))
sets <- read.csv(recipe[1], row.names = "name", colClasses = "character")
for (name in arguments[-(1:2)]) {
  folder <- file.path(arguments[2], name)
  if (!isTRUE(file.mtime(folder) > max(file.mtime(recipe)))) {
    unlink(folder, recursive = TRUE)
    try(prepare(sets[name, ], folder))
  }
}
packages <- c("mgcv", "forecast", "MASS", "ISLR", "AER", "modeldata")
cat(sprintf("R %s with %s.\n", getRversion(), toString(paste(packages, sapply(packages, packageDescription, fields = "Version")))))
