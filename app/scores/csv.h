#pragma once

#include "app/scores/game_record.h"

#include <QByteArray>

/// Games as RFC 4180 lines in UTF-8.
namespace serpentine::csv {

/// The column names, after the byte order mark by which spreadsheets recognise UTF-8.
QByteArray header();
QByteArray line(const GameRecord& game);

} // namespace serpentine::csv
