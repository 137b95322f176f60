#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string_view>

class QFileDevice;

/// Writes that leave a file whole or as it was. They follow symbolic links and keep permissions.
namespace serpentine {

/// A translated sentence that does not name the file; nothing on success.
using WriteError = std::optional<QString>;

/// A pipe, a device or an open descriptor such as /dev/stdout. It can be written to, but not
/// replaced, and opening it may wait for ever.
bool isStream(const QString& path);

/// Under whatever names.
bool isSameFile(const QString& a, const QString& b);

/// With the folders above it. Returns whether it is there now.
bool makeFolder(const QString& path);

[[nodiscard]] WriteError writeText(const QString& path, std::string_view text);
/// For content that comes in parts. If `fill` throws, the file stays as it was.
[[nodiscard]] WriteError writeFile(const QString& path,
                                   const std::function<void(QFileDevice&)>& fill);

/// For a library that wants a path: it fills an empty draft, which then takes the file's place.
[[nodiscard]] WriteError replaceFile(const QString& path,
                                     const std::function<WriteError(const QString& draft)>& fill);

} // namespace serpentine
