#include "resources/files/file_names.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace serpentine {
namespace {

struct FileNames {
    Q_DECLARE_TR_FUNCTIONS(FileNames)
};

const QRegularExpression& forbiddenSign() {
    static const QRegularExpression sign(R"([\\/:*?"<>|\x00-\x1f])");
    return sign;
}

} // namespace

QString portableName(QString name) {
    // Windows drops a last dot or space, and takes these names for devices whatever the suffix.
    static const QRegularExpression dropped(R"([. ]\z)");
    static const QRegularExpression device(
        QStringLiteral(R"(\A(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|\z)))"),
        QRegularExpression::CaseInsensitiveOption);
    return name.replace(forbiddenSign(), "_").replace(dropped, "_").replace(device, R"(\1_)");
}

QString fileStem(QString title) {
    constexpr int longest = 60;
    title = title.replace(forbiddenSign(), " ").replace(u'.', u' ').simplified();
    const QString stem = QString::fromUtf8(firstCharacters(title.toStdString(), longest)).trimmed();
    return stem.isEmpty() ? FileNames::tr("Untitled") : portableName(stem);
}

QString freePath(const QString& folder, const QString& title, const QString& suffix,
                 const QStringList& promised,
                 const std::function<bool(const QString& taken)>& mayBe) {
    const QString start = folder + u'/' + fileStem(title);
    const QString ending = suffix.isEmpty() ? QString() : u'.' + suffix;
    for (int number = 1;; ++number) {
        QString path = start + (number > 1 ? u' ' + QString::number(number) : QString()) + ending;
        if (promised.contains(path, Qt::CaseInsensitive))
            continue;
        if (const QFileInfo file(path);
            (!file.exists() && !file.isSymbolicLink()) || (mayBe && mayBe(path)))
            return path;
    }
}

} // namespace serpentine
