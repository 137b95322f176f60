#include "app/game/view/goal_card.h"

#include "app/game/loop/tween.h"
#include "app/game/view/readout_art.h"
#include "app/ui/retire.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <QEasingCurve>

namespace serpentine {

namespace {

constexpr QSizeF goalCardSize(480, 330);

// These times are in seconds.
constexpr qreal goalCardArrives = 0.35;
constexpr qreal goalCardLeaves = 2.3;
constexpr qreal goalCardIsGone = 2.6;

} // namespace

GoalCard::GoalCard(Status status, GameLoop& loop, bool still, QWidget* parent)
    : QWidget(parent), status_(std::move(status)), still_(still) {
    setObjectName("goalCard");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QStringList words{status_.aim};
    for (const Readout& goal : status_.shownAs(Readout::Look::Goal))
        words << goal.label + ' ' + goal.value;
    setAccessibleName(words.join(u", "));
    show();
    new Tween(loop, *this, goalCardIsGone, [this](qreal time) {
        time_ = time;
        time < goalCardIsGone ? pose() : retire(this);
    });
}

void GoalCard::setStatus(const Status& status) {
    if (std::exchange(status_, status) == status)
        return;
    picture_ = {};
    update();
}

void GoalCard::placeOver(const QRect& board, const QRect& panel) {
    home_ = {{},
             goalCardSize * std::min(panel.width() / 270.0, board.width() / goalCardSize.width())};
    home_.moveCenter(board.center());
    panel_ = {panel.center(), QSizeF()};
    picture_ = {};
    pose();
}

void GoalCard::pose() {
    const qreal arrived =
        still_ ? 1 : QEasingCurve(QEasingCurve::OutBack).valueForProgress(time_ / goalCardArrives);
    const qreal gone =
        still_
            ? 0
            : QEasingCurve(QEasingCurve::InCubic)
                  .valueForProgress((time_ - goalCardLeaves) / (goalCardIsGone - goalCardLeaves));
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
    const qreal unit = area.width() / goalCardSize.width();
    const auto at = [unit](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(QPointF(x, y) * unit, QSizeF(width, height) * unit);
    };
    paintPanel(painter, at(0, 34, 480, 296), 9 * unit, backings::cream, theme);
    paintRibbon(painter, at(90, 0, 300, 74), tr("Goal"), tones::red, theme);
    paintGoalRow(painter, at(30, 82, 420, 142), status_.shownAs(Readout::Look::Goal), theme);

    const QString terms = status_.stars ? status_.stars->terms : QString();
    drawLettering(painter, at(24, 228, 432, terms.isEmpty() ? 76 : 44), status_.aim,
                  {heavyFont(27 * unit), paper.text, Qt::transparent});
    if (terms.isEmpty())
        return;
    const QFont font = textFont(std::max(19 * unit, 13.0));
    const qreal words = std::min(QFontMetricsF(font).horizontalAdvance(terms) / unit + 2, 330.0);
    const qreal left = (goalCardSize.width() - words - 88) / 2;
    for (int star = 0; star < 3; ++star)
        paintCutStar(painter, at(left + 27 * star, 272, 28, 28), star < status_.stars->stars,
                     theme);
    drawLettering(painter, at(left + 88, 272, words, 30), terms,
                  {font, paper.quiet, Qt::transparent});
}

} // namespace serpentine
