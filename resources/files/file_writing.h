#pragma once

#include "core/base/result.h"

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <string_view>

/// Writes that leave a file whole or as it was. They follow symbolic links and keep permissions.
namespace serpentine {

/// The error is a translated sentence that does not name the file.
using WriteResult = Result<void, QString>;

/// A pipe, a device or an open descriptor such as /dev/stdout. It can be written to, but not
/// replaced, and opening it may wait for ever.
bool isStream(const QString& path);

/// For `main`: a limit on the size of files then fails a write, and does not kill the program.
void surviveSizeLimits();

/// Under whatever names.
bool isSameFile(const QString& a, const QString& b);

/// With the folders above it. Returns whether it is there now.
bool makeFolder(const QString& path);

/// Takes the next part of a file. False means that the rest can be spared.
using Sink = std::function<bool(QByteArrayView)>;

WriteResult writeText(const QString& path, std::string_view text);
/// For content that comes in parts. If `fill` throws, the file stays as it was.
WriteResult writeFile(const QString& path, const std::function<void(const Sink&)>& fill);
/// The same for what `isStream`.
WriteResult writeStream(const QString& path, const std::function<void(const Sink&)>& fill);
WriteResult copyFile(const QString& from, const QString& to);

/// For a library that wants a path: it fills an empty draft, which then takes the file's place.
WriteResult replaceFile(const QString& path,
                        const std::function<WriteResult(const QString& draft)>& fill);

/// A file or a folder, to a free name on any drive. The original goes only once its copy is whole.
WriteResult moveFile(const QString& from, const QString& to);

} // namespace serpentine
