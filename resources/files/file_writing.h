#pragma once

#include "core/base/result.h"

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <string_view>

/// Atomic writes: a file is replaced completely or not at all. They follow symbolic links and keep
/// permissions.
namespace serpentine {

/// True on success. The error is a translated sentence that does not name the file.
using WriteResult = Result<void, QString>;

/// A pipe, a device or an open descriptor such as /dev/stdout. It can be written to, but not
/// replaced, and opening it may wait for ever.
bool isStream(const QString& path);

/// Call it in `main`, so that exceeding the file size limit fails the write and does not kill the
/// program.
void surviveSizeLimits();

/// Whether two paths lead to the same file, even through links.
bool isSameFile(const QString& a, const QString& b);

/// Creates a folder and its parents. Returns whether it exists now.
bool makeFolder(const QString& path);

/// Takes the next part of a file. It returns false once writing has failed, so the caller can stop.
using Sink = std::function<bool(QByteArrayView)>;

WriteResult writeText(const QString& path, std::string_view text);
/// For content that comes in parts. If `fill` throws, the file stays as it was.
WriteResult writeFile(const QString& path, const std::function<void(const Sink&)>& fill);
/// Like `writeFile`, for a path for which `isStream` is true. It is not atomic.
WriteResult writeStream(const QString& path, const std::function<void(const Sink&)>& fill);
WriteResult copyFile(const QString& from, const QString& to);

/// For a library that needs a path: `fill` writes an empty draft, which then replaces the file.
WriteResult replaceFile(const QString& path,
                        const std::function<WriteResult(const QString& draft)>& fill);

/// Moves a file or a folder to an unused path on any drive. The original is removed only once its
/// copy is complete.
WriteResult moveFile(const QString& from, const QString& to);

} // namespace serpentine
