#include "app/screens/picker/pack_page.h"

#include "app/game/current/pack_progress.h"
#include "app/ui/picture_box.h"
#include "resources/art/mascot.h"
#include "resources/files/board_file.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace serpentine {
namespace {

QLabel* summaryLine(const QString& name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace

QList<BoardEntry> PackPage::entriesOf(const Pack& pack, const PackProgress& progress) {
    QList<BoardEntry> entries;
    bool open = true;
    for (int place = 0; const AnyBoard& board : pack.boards) {
        const std::optional<int> stars = progress.starsOn(place);
        const QString number = QLocale().toString(++place);
        entries.append({boardTitle(board).isEmpty() ? number : number + ". " + boardTitle(board),
                        board, stars, !open && stars.value_or(0) == 0});
        // A board without a goal cannot be won, so it does not lock the next one.
        if (stars)
            open = !pack.unlocks || stars > 0;
    }
    return entries;
}

QWidget* PackPage::makeSummary(const Pack& pack, const PackProgress& progress) {
    QStringList parts{tr("%n board(s)", nullptr, static_cast<int>(pack.boards.size()))};
    if (!pack.author.empty())
        parts.prepend(tr("By %1").arg(QString::fromStdString(pack.author)));
    if (progress.mostStars() > 0)
        parts << tr("%L1 of %Ln star(s)", nullptr, progress.mostStars()).arg(progress.stars());
    QLabel* facts = summaryLine("packFacts", parts.join(u" · "));
    facts->setProperty("role", pack.note.empty() ? "heading" : "quiet");
    if (pack.note.empty())
        return facts;

    QLabel* greeting = summaryLine("greeting", QString::fromStdString(pack.note));
    greeting->setProperty("role", "greeting");
    // With the focus, a screen reader reads it.
    greeting->setFocusPolicy(Qt::TabFocus);
    const auto paintHost = [](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintMascot(painter, area, {Mascot::Stance::Coiled, Mascot::Mood::Cheering}, theme);
    };
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* layout = new QGridLayout(card);
    layout->addWidget(new PictureBox(paintHost, {5, 4.5}), 0, 0, 2, 1);
    layout->addWidget(greeting, 0, 1);
    layout->addWidget(facts, 1, 1);
    layout->setRowStretch(0, 1);
    return card;
}

} // namespace serpentine
