#include "app/screens/badges/badges_page.h"

#include "app/game/progress/badge_tracker.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/see_through.h"
#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace serpentine {

class BadgesPage::Tile : public QWidget {
public:
    explicit Tile(Badge badge) : badge_(std::move(badge)) {
        setObjectName(badge_.id);
        setAccessibleName(badge_.title);
        setFocusPolicy(Qt::StrongFocus);
    }

    bool isWon() const { return progress_ == badge_.goal(); }
    void showFor(const Player& player) {
        progress_ = badge_.progressOf(player);
        setAccessibleDescription(badge_.description + ". " + state());
        update();
    }

    QSize minimumSizeHint() const override { return {150, qRound(5.4 * fontMetrics().height())}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        const qreal line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.accent, 2.5)
                                  : QPen(isWon() ? theme.gold : theme.line));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 0.65 * line,
                                0.65 * line);
        const qreal side = 3.6 * line;
        paintMedallion(painter, {0.6 * line, (height() - side) / 2, side, side}, theme);

        const QRectF text(side + 1.2 * line, 0.4 * line, width() - side - 1.7 * line, 1.3 * line);
        drawFitted(painter, text, Qt::AlignVCenter, badge_.title, sized(font(), 1.1, true),
                   theme.text);
        drawFitted(painter, text.adjusted(0, 1.3 * line, 0, 2.1 * line), Qt::TextWordWrap,
                   badge_.description, sized(font(), 0.9), theme.quiet);
        drawFitted(painter, text.translated(0, 3.4 * line), Qt::AlignVCenter, state(),
                   sized(font(), 0.9, isWon()), isWon() ? theme.gold : theme.text);
    }

private:
    QString state() const {
        if (isWon())
            return BadgesPage::tr("Won");
        return badge_.goal() == 1 ? BadgesPage::tr("Not yet")
                                  : BadgesPage::tr("%1 of %2")
                                        .arg(localNumber(progress_), localNumber(badge_.goal()));
    }

    /// The medallion's rim fills as the player gets closer to the badge.
    void paintMedallion(QPainter& painter, const QRectF& area, const Theme& theme) const {
        constexpr int circle = 360 * 16;
        const qreal rim = area.width() / 14;
        painter.setPen(QPen(theme.line, rim));
        painter.setBrush(theme.floorAlternate);
        painter.drawEllipse(area);
        painter.setPen(roundPen(isWon() ? theme.gold : theme.accent, rim));
        painter.drawArc(area, circle / 4,
                        -static_cast<int>(qint64{circle} * progress_ / badge_.goal()));
        const qreal inset = 0.19 * area.width();
        painter.save();
        painter.setOpacity(isWon() ? 1 : 0.45);
        badge_.picture(painter, area.adjusted(inset, inset, -inset, -inset), theme);
        painter.restore();
    }

    Badge badge_;
    int progress_ = 0;
};

BadgesPage::BadgesPage(const BadgeTracker& tracker, const Roster& roster)
    : tracker_(tracker), roster_(roster), summary_(new QLabel) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(0, 0, 6, 0);
    summary_->setObjectName("badgeSummary");
    summary_->setProperty("role", "quiet");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    grid->addWidget(summary_, 0, 0, 1, columns);
    for (const BadgeTracker::Shelf& shelf : tracker.shelves()) {
        auto* heading = new QLabel(shelf.title);
        heading->setProperty("role", "heading");
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int top = grid->rowCount();
        for (int place = 0; const Badge& badge : shelf.badges) {
            grid->addWidget(tiles_.emplace_back(new Tile(badge)), top + place / columns,
                            place % columns);
            grid->setColumnStretch(place++ % columns, 1);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setAccessibleName(tr("Badges"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(grid->parentWidget());
    letSceneryThrough(*this);
    setFocusProxy(tiles_.first());
    connect(&tracker, &BadgeTracker::advanced, this, &BadgesPage::refresh);
    refresh();
}

void BadgesPage::keyPressEvent(QKeyEvent* event) {
    if (moveFocusTowards(event->key(), *this, tiles_))
        ensureWidgetVisible(focusWidget(), 0, 5 * fontMetrics().height());
    else
        QScrollArea::keyPressEvent(event);
}

void BadgesPage::refresh() {
    for (Tile* tile : std::as_const(tiles_))
        tile->showFor(roster_.current());
    QString words =
        tr("%1 has won %2 of %3.")
            .arg(roster_.current().name, localNumber(std::ranges::count_if(tiles_, &Tile::isWon)),
                 localNumber(tiles_.size()));
    if (const qint64 waiting = tracker_.gamesWaiting(); waiting > 0)
        words += ' ' + tr("%Ln earlier game(s) are still being looked through.", nullptr,
                          static_cast<int>(waiting));
    summary_->setText(words);
}

} // namespace serpentine
