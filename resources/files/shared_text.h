#pragma once

#include "resources/files/board_file.h"

/// What was sent, whichever way it came. Errors are translated sentences that do not name the file.
namespace serpentine {

/// A file's text, or the code that a picture carries. `path` may also be a code itself.
Result<std::string, QString> readSharedText(const QString& path, qint64 mostBytes);

/// Empty if the file is no picture, or carries no code.
QString codeInPictureFile(const QString& path);

/// What to say of a picture that carries no code.
QString plainPictureMessage();

/// Fails if the code would be too long to be read again.
Result<Code, QString> sendableCodeOf(std::string_view text);

} // namespace serpentine
