#include "app/game/view/goal_card.h"

#include "app/game/loop/tween.h"
#include "app/game/view/readout_art.h"
#include "app/ui/retire.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QEasingCurve>

namespace serpentine {

namespace {

// These sizes are in pixels of the design.
constexpr qreal goalCardWidth = 480;
constexpr qreal goalCardHead = 82;
constexpr qreal goalsHeight = 222;
constexpr qreal goalCardFoot = 26;
constexpr qreal greetingWidth = 420;
constexpr qreal greetingLetters = 26;
constexpr qreal signatureHeight = 34;
constexpr int greetingFlags = Qt::AlignCenter | Qt::TextWordWrap;

// These times are in seconds.
constexpr qreal goalCardArrives = 0.35;
constexpr qreal goalCardStays = 2.3;
constexpr qreal greetingStays = 6;
constexpr qreal readingALetter = 0.07;
constexpr qreal goalCardFlies = 0.3;

} // namespace

GoalCard::GoalCard(Status status, GameLoop& loop, bool still, QWidget* parent)
    : QWidget(parent), status_(std::move(status)), still_(still),
      leavesAt_((status_.greeting.isEmpty() ? goalCardStays : greetingStays) +
                readingALetter * static_cast<qreal>(status_.greeting.size())) {
    setObjectName("goalCard");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QStringList words{status_.greeting, status_.signature, status_.aim};
    for (const Readout& goal : status_.shownAs(Readout::Look::Goal))
        words << goal.label + ' ' + goal.value;
    setAccessibleName(Prose::list(words));
    show();
    new Tween(loop, *this, leavesAt_ + goalCardFlies, [this](qreal time) {
        time_ = time;
        time < leavesAt_ + goalCardFlies ? pose() : leave();
    });
}

void GoalCard::leave() {
    retire(this);
    Q_EMIT left();
}

qreal GoalCard::greetingHeight() const {
    if (status_.greeting.isEmpty())
        return 0;
    const qreal lines =
        QFontMetricsF(heavyFont(greetingLetters))
            .boundingRect(QRectF(0, 0, greetingWidth, 0), greetingFlags, status_.greeting)
            .height();
    return std::min(lines, 190.0) + 14;
}

QSizeF GoalCard::designSize() const {
    return {goalCardWidth, goalCardHead + greetingHeight() +
                               (status_.signature.isEmpty() ? 0 : signatureHeight) +
                               (status_.aim.isEmpty() ? 10 : goalsHeight) + goalCardFoot};
}

void GoalCard::setStatus(const Status& status) {
    if (std::exchange(status_, status) == status)
        return;
    picture_ = {};
    update();
}

void GoalCard::placeOver(const QRect& board, const QRect& panel) {
    const QSizeF size = designSize();
    home_ = {{},
             size * std::min({panel.width() / 270.0, board.width() / size.width(),
                              parentWidget()->height() / size.height()})};
    home_.moveCenter(board.center());
    panel_ = {panel.center(), QSizeF()};
    picture_ = {};
    pose();
}

void GoalCard::pose() {
    const qreal arrived =
        still_ ? 1 : QEasingCurve(QEasingCurve::OutBack).valueForProgress(time_ / goalCardArrives);
    const qreal gone = still_ ? 0
                              : QEasingCurve(QEasingCurve::InCubic)
                                    .valueForProgress((time_ - leavesAt_) / goalCardFlies);
    QRectF area({}, home_.size() * (0.5 + 0.5 * arrived) * (1 - 0.8 * gone));
    area.moveCenter(home_.center() + gone * (panel_.center() - home_.center()));
    setGeometry({area.topLeft().toPoint(), area.size().toSize()});
}

void GoalCard::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull())
        picture_ = rasterised(home_.size(), devicePixelRatio(),
                              std::bind_front(&GoalCard::paintCard, this));
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(rect(), picture_);
}

void GoalCard::paintCard(QPainter& painter, const QRectF& area) const {
    const Theme theme = Theme::of(palette());
    const Theme paper = theme.isHighContrast() ? theme : Theme::of(Theme::Kind::Light);
    const qreal unit = area.width() / goalCardWidth;
    paintPanel(painter, area.adjusted(0, 34 * unit, 0, 0), 9 * unit, backings::cream, theme);
    paintRibbon(painter, {90 * unit, 0, 300 * unit, 74 * unit},
                status_.greeting.isEmpty() ? tr("Goal")
                                           //: The heading of a greeting.
                                           : tr("For You"),
                tones::red, theme);
    QRectF row(QPointF((goalCardWidth - greetingWidth) / 2, goalCardHead) * unit,
               QSizeF(greetingWidth, greetingHeight()) * unit);
    drawFitted(painter, row, greetingFlags, status_.greeting, heavyFont(greetingLetters * unit),
               theme.isHighContrast() ? paper.text : tones::purple.shade);
    row = {row.bottomLeft(),
           QSizeF(row.width(), status_.signature.isEmpty() ? 0 : signatureHeight * unit)};
    drawLettering(painter, row.translated(0, -6 * unit), status_.signature,
                  {textFont(21 * unit), paper.quiet, Qt::transparent});
    if (!status_.aim.isEmpty())
        paintGoals(painter, {0, row.bottom(), area.width(), goalsHeight * unit}, paper);
}

void GoalCard::paintGoals(QPainter& painter, const QRectF& area, const Theme& paper) const {
    const Theme theme = Theme::of(palette());
    const qreal unit = area.width() / goalCardWidth;
    const auto at = [&area, unit](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(area.topLeft() + QPointF(x, y) * unit, QSizeF(width, height) * unit);
    };
    paintGoalRow(painter, at(30, 0, 420, 142), status_.shownAs(Readout::Look::Goal), theme);

    const QString terms = status_.stars ? status_.stars->terms : QString();
    drawLettering(painter, at(24, 146, 432, terms.isEmpty() ? 76 : 44), status_.aim,
                  {heavyFont(27 * unit), paper.text, Qt::transparent});
    if (terms.isEmpty())
        return;
    const QFont font = textFont(std::max(19 * unit, 13.0));
    const qreal words = std::min(QFontMetricsF(font).horizontalAdvance(terms) / unit + 2, 330.0);
    const qreal left = (goalCardWidth - words - 88) / 2;
    for (int star = 0; star < 3; ++star)
        paintCutStar(painter, at(left + 27 * star, 190, 28, 28), star < status_.stars->stars,
                     theme);
    drawLettering(painter, at(left + 88, 190, words, 30), terms,
                  {font, paper.quiet, Qt::transparent});
}

} // namespace serpentine
