#include "resources/files/file_types.h"

#include "core/session/pack.h"
#include "resources/files/file_access.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct FileTypes {
    Q_DECLARE_TR_FUNCTIONS(FileTypes)
};

QString filterFor(const QString& title, Files files) {
    return title.arg((patternsOf(files) << "*.png").join(u' ')) + ";;" +
           FileTypes::tr("All files (%1)").arg(u'*');
}

Files narrowestWith(const FileFormat& format) {
    if (format.parseBoard)
        return format.foreign ? Files::Boards : Files::OwnBoards;
    return format.name == Pack::formatName ? Files::BoardsAndPacks : Files::All;
}

} // namespace

QString suffixOf(const FileFormat& format) {
    return QString::fromUtf8(format.name);
}

const FileFormat* formatOfFile(const QString& path) {
    for (const FileFormat& format : fileFormats())
        if (hasSuffix(path, suffixOf(format)))
            return &format;
    return nullptr;
}

QStringList patternsOf(Files files) {
    QStringList patterns;
    for (const FileFormat& format : fileFormats())
        if (narrowestWith(format) <= files)
            patterns << "*." + suffixOf(format);
    return patterns;
}

QString openBoardFilter() {
    return filterFor(FileTypes::tr("Boards (%1)"), Files::Boards);
}

QString openBoardOrReplayFilter() {
    return filterFor(FileTypes::tr("Boards, packs and replays (%1)"), Files::All);
}

QString saveBoardFilter(const AnyBoard& board) {
    const std::array<QString, std::variant_size_v<AnyBoard>> titles{
        FileTypes::tr("Gems boards (%1)"), FileTypes::tr("Snake arenas (%1)")};
    return titles.at(board.index()).arg("*." + suffixOf(formatOf(board)));
}

} // namespace serpentine
