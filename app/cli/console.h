#pragma once

#include <QJsonObject>
#include <QStringList>

namespace serpentine::cli {

/// Switches a Windows console to UTF-8, the encoding of all output.
void useUtf8Console();

/// Lines for people, on standard output. Output that cannot be written is a Failure.
void printLines(const QStringList& lines);
void printJson(const QJsonObject& object);
/// A line on standard error.
void complain(const QString& message);
/// Prints a status line on standard error, which the next one overwrites.
void showForNow(const QString& line);

/// "name: message", the shape of every line about a file.
QString about(const QString& path, const QString& message);

/// A count, or a mean with one decimal, as the user's language writes it.
QString countText(qint64 count);
QString meanText(double mean);

} // namespace serpentine::cli
