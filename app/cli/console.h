#pragma once

#include <QJsonObject>
#include <QStringList>

namespace serpentine::cli {

/// All output is UTF-8, which a Windows console has to be told.
void useUtf8Console();

/// Lines for people, on standard output. Output that cannot be written is a Failure.
void printLines(const QStringList& lines);
void printJson(const QJsonObject& object);
/// A line on standard error.
void complain(const QString& message);
/// A line on standard error that the next one overwrites.
void showForNow(const QString& line);

/// "name: message", the shape of every line about a file.
QString about(const QString& path, const QString& message);

/// A count, or a mean with one decimal, as the user's language writes it.
QString countText(qint64 count);
QString meanText(double mean);

} // namespace serpentine::cli
