#pragma once

#include "app/scores/game_record.h"

#include <QByteArray>
#include <QLocale>

/// Games as RFC 4180 lines in UTF-8.
namespace serpentine::csv {

/// The column names, after the byte order mark by which spreadsheets recognise UTF-8.
QByteArray header(QChar separator);
QByteArray line(const GameRecord& game, QChar separator);

/// What a spreadsheet expects between fields. Where the comma marks decimals, it is a semicolon.
QChar separatorFor(const QLocale& locale);

} // namespace serpentine::csv
