#include "app/shell/shell_context.h"

#include "core/session/session.h"

#include <QMessageBox>

namespace serpentine {

void ShellContext::complain(const QString& what, const QString& why) const {
    QMessageBox box(QMessageBox::Warning, {}, what + "\n\n" + why, QMessageBox::Ok, page.window());
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

PlayPage::Heading ShellContext::headingOf(const Session& session) const {
    const Scenery scenery = catalogue.sceneryOf(session.setup());
    const QString title = catalogue.modeOf(session.setup()).title;
    if (session.setup().mode == GamePlugin::boardMode.data() && !session.boardTitle().empty())
        return {translatedBoardText(session.boardTitle()),
                catalogue.gameOf(session.setup()).title(), scenery};
    const auto ranking = session.ranking();
    if (!ranking)
        return {title,
                session.boardTitle().empty() ? catalogue.gameOf(session.setup()).title()
                                             : translatedBoardText(session.boardTitle()),
                scenery};
    // The panel is narrow, and shows the rest of a long description in its own way.
    const QStringList parts =
        catalogue.describe(*ranking, QString::fromStdString(session.boardTitle()));
    return {title, parts.mid(0, 2).join(u" · "), scenery};
}

} // namespace serpentine
