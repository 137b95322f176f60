#include "app/game/stage/medals.h"

#include "app/game/stage/goal_icon.h"
#include "core/session/medal.h"
#include "resources/art/emblems.h"

#include <ranges>

namespace serpentine {

int Medals::rankOf(qint64 score) const {
    return medalFor(score, targets_);
}

QString Medals::praiseFor(qint64 score) const {
    return QStringList{tr("Bronze medal!"), tr("Silver medal!"), tr("Gold medal!")}.value(
        rankOf(score) - 1);
}

QString Medals::nextAfter(qint64 score) const {
    const int rank = rankOf(score);
    if (rank == targets_.size())
        return {};
    const auto points = static_cast<int>(targets_[rank]);
    return QStringList{tr("Bronze takes %Ln point(s).", nullptr, points),
                       tr("Silver takes %Ln point(s).", nullptr, points),
                       tr("Gold takes %Ln point(s).", nullptr, points)}[rank];
}

void Medals::setTheme(const Theme& theme) {
    icons_.clear();
    for (int rank = 1; rank <= targets_.size(); ++rank)
        icons_ << goalIconOf(medalPicture(rank), theme);
}

QList<Readout> Medals::goalsAt(qint64 score) const {
    const QStringList names{tr("Bronze"), tr("Silver"), tr("Gold")};
    QList<Readout> goals;
    for (qsizetype index = 0; index < targets_.size(); ++index) {
        const bool isWon = score >= targets_[index];
        goals << Readout{.look = Readout::Look::Goal,
                         .label = names[index],
                         .value = localNumber(targets_[index]),
                         .share = isWon ? 1.0 : 0.0,
                         .icon = icons_.value(index),
                         .spoken = isWon ? praiseFor(targets_[index]) : QString()};
    }
    return goals;
}

QList<Readout> Medals::resultAt(qint64 score) const {
    QList<Readout> goals = goalsAt(score);
    for (Readout& missed : goals | std::views::drop(rankOf(score))) {
        missed.icon = rasterised(missed.icon.size(), 1, [&](QPainter& painter, const QRectF& area) {
            painter.setOpacity(0.3);
            painter.drawPixmap(area.topLeft(), missed.icon);
        });
    }
    return goals;
}

} // namespace serpentine
