#include "resources/files/shipped_boards.h"

#include <QCoreApplication>
#include <QDir>

namespace serpentine {

QStringList shippedBoards(const QString& folder) {
    const QDir directory(":/boards/" + folder);
    QStringList paths = directory.entryList({"*.gems", "*.arena"}, QDir::Files, QDir::Name);
    for (QString& path : paths)
        path = directory.filePath(path);
    return paths;
}

QString translatedBoardText(const std::string& text) {
    return QCoreApplication::translate("Boards", text.c_str());
}

} // namespace serpentine
