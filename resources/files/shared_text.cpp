#include "resources/files/shared_text.h"

#include "core/base/limits.h"
#include "resources/files/file_access.h"
#include "resources/sharing/board_code.h"
#include "resources/sharing/picture_code.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeDatabase>

namespace serpentine {
namespace {

struct SharedText {
    Q_DECLARE_TR_FUNCTIONS(SharedText)
};

bool isPicture(const QFileInfo& file) {
    return file.isFile() && QMimeDatabase()
                                .mimeTypeForFile(file, QMimeDatabase::MatchContent)
                                .name()
                                .startsWith(u"image/");
}

} // namespace

Result<std::string, QString> readSharedText(const QString& path, qint64 mostBytes) {
    const QFileInfo file(path);
    if (!file.exists() && file.suffix().isEmpty() && findCode(file.fileName()) == 0)
        return boundedText(file.fileName(), mostBytes);
    auto text = readText(path, mostBytes);
    if (text)
        return text;
    if (const QString code = codeInPictureFile(path); !code.isEmpty())
        return boundedText(code, mostBytes);
    // Only the message needs the system's list of file types, which may be missing.
    if (isPicture(file))
        return plainPictureMessage();
    return text;
}

QString codeInPictureFile(const QString& path) {
    const auto bytes = readBytes(path, limits::packFileBytes);
    return bytes ? codeInPicture(*bytes) : QString();
}

QString plainPictureMessage() {
    return SharedText::tr("This picture has no game in it. If it was made with Share, a chat may "
                          "have taken the game out. Ask for it as a message.");
}

Result<Code, QString> sendableCodeOf(std::string_view text) {
    const Code code{codeOf(text)};
    // Half the limit leaves room for the quoting and the line ends that a message adds.
    if (code.text.size() > limits::boardFileBytes / 2 || std::ssize(text) > limits::packFileBytes)
        return SharedText::tr("It is too large for a code. Send the file instead.");
    return code;
}

} // namespace serpentine
