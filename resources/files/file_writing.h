#pragma once

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <optional>
#include <string_view>

/// Writes that leave a file whole or as it was. They follow symbolic links and keep permissions.
namespace serpentine {

/// A translated sentence that does not name the file; nothing on success.
using WriteError = std::optional<QString>;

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

[[nodiscard]] WriteError writeText(const QString& path, std::string_view text);
/// For content that comes in parts. If `fill` throws, the file stays as it was.
[[nodiscard]] WriteError writeFile(const QString& path,
                                   const std::function<void(const Sink&)>& fill);
/// The same for what `isStream`.
[[nodiscard]] WriteError writeStream(const QString& path,
                                     const std::function<void(const Sink&)>& fill);
[[nodiscard]] WriteError copyFile(const QString& from, const QString& to);

/// For a library that wants a path: it fills an empty draft, which then takes the file's place.
[[nodiscard]] WriteError replaceFile(const QString& path,
                                     const std::function<WriteError(const QString& draft)>& fill);

/// A file or a folder, to a free name on any drive. The original goes only once its copy is whole.
[[nodiscard]] WriteError moveFile(const QString& from, const QString& to);

} // namespace serpentine
