#include "app/screens/picker/pack_page.h"

#include "app/data/players/roster.h"
#include "resources/files/board_file.h"

#include <QLabel>
#include <QLocale>

namespace serpentine {

PackPage::PackPage(const Pack& pack, const QList<BoardEntry>& entries)
    : BoardPicker(entries, makeSummary(pack, entries)) {}

QList<BoardEntry> PackPage::entriesOf(const Pack& pack, const Roster& roster) {
    QList<BoardEntry> entries;
    bool open = true;
    for (const AnyBoard& board : pack.boards) {
        const QString number = QLocale().toString(entries.size() + 1);
        BoardEntry entry{boardTitle(board).isEmpty() ? number : number + ". " + boardTitle(board),
                         board};
        const int stars = roster.stars(Player::ownBoard(boardFingerprint(board)));
        entry.locked = !open && stars == 0;
        // A board without a goal cannot be won, so it does not lock the next one.
        if (hasGoal(board)) {
            entry.stars = stars;
            open = !pack.unlocks || stars > 0;
        }
        entries << entry;
    }
    return entries;
}

QWidget* PackPage::makeSummary(const Pack& pack, const QList<BoardEntry>& entries) {
    int earned = 0;
    int most = 0;
    for (const BoardEntry& entry : entries) {
        earned += entry.stars.value_or(0);
        most += entry.stars ? Player::mostStars : 0;
    }
    QStringList parts{tr("%n board(s)", nullptr, static_cast<int>(entries.size()))};
    if (!pack.author.empty())
        parts.prepend(tr("By %1").arg(QString::fromStdString(pack.author)));
    if (most > 0)
        parts << tr("%L1 of %Ln star(s)", nullptr, most).arg(earned);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "heading");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setText(parts.join(u" · "));
    return label;
}

} // namespace serpentine
