#pragma once

#include "app/cli/invocation.h"
#include "core/net/match_summary.h"

/// What `host` and `join` share.
namespace serpentine::cli {

/// From now on, Ctrl+C and a request to end only make `wasInterrupted` true.
void catchInterrupts();
bool wasInterrupted();

/// Refuses a `--record` that could not be written, before a match is played for it.
void checkRecordOption(const Invocation& call);
/// Saves a replay under tidy names. If that fails it complains and returns false, so that the
/// result is printed all the same.
bool recordMatch(const net::MatchSummary& match, const QString& path);

/// Prints the line that ends a match, with any further keys and lines.
void reportMatch(const Invocation& call, const net::MatchSummary& match, QJsonObject keys,
                 const QStringList& moreLines = {});

} // namespace serpentine::cli
