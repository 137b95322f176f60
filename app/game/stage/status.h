#pragma once

#include "app/game/stage/contender.h"
#include "app/game/stage/star_meter.h"
#include "app/input/command.h"

#include <QList>
#include <QLocale>
#include <QPixmap>
#include <QStringList>

#include <optional>
#include <string>

/// What a stage tells the window about its game, in words and numbers.
namespace serpentine {

inline QString localNumber(qint64 value) {
    return QLocale().toString(value);
}

/// One labelled value in the side panel, such as the score.
struct Readout {
    /// How it is shown. The panel has them in this order.
    enum class Look : std::uint8_t {
        Medal, ///< The one figure that matters most, over its `unit`.
        Goal,  ///< An icon over what is still wanted, and in the end over a tick.
        Bar,   ///< A meter that is filled to `share`.
        Score,
        Row,
        Standing, ///< A face and a name, over a cup for each round won, and the points.
    };

    friend bool operator==(const Readout& a, const Readout& b) {
        const auto fieldsOf = [](const Readout& r) {
            return std::tuple(r.look, r.label, r.value, r.unit, r.share, r.urgent, r.burns,
                              r.struck, r.cups, r.icon.cacheKey());
        };
        return fieldsOf(a) == fieldsOf(b);
    }

    bool isDone() const { return look == Look::Goal && share >= 1; }

    Look look = Look::Row;
    QString label;
    QString value;
    QString unit;
    qreal share = 0; ///< From 0 to 1. A goal is met at 1.
    bool urgent = false;
    bool burns = false; ///< A good spell is running down. The music hurries, but nobody worries.
    QPixmap icon;
    QString struck; ///< If set, a row is struck out, and a screen reader says this.
    /// Of a standing: the rounds that are won and that it takes, and what the points are made of.
    std::pair<int, int> cups;
    QPixmap unitIcon;
    QString spoken; ///< If set, a screen reader says this in place of the label and the value.
    QString id;     ///< Names a goal, so that the pieces which count for it can fly there.
};

struct Status {
    friend bool operator==(const Status&, const Status&) = default;

    QList<Readout> shownAs(Readout::Look look) const {
        QList<Readout> some = readouts;
        some.removeIf([look](const Readout& readout) { return readout.look != look; });
        return some;
    }

    QList<Readout> readouts;
    QString note;
    std::optional<StarMeter> stars;
    /// What wins, in a few words, for the goal card. Empty if nothing does.
    QString aim;
    /// The note is an answer, news, or about this very board, so it goes before any lesson.
    bool isAdvice = false;
    QList<Contender> contenders;
    /// What the author of the board says as it opens, for the goal card.
    QString greeting;
    QString signature;
};

/// How the players of a match did, the best first.
struct Standings {
    struct Row {
        QPixmap icon;
        QStringList cells; ///< The name, then the figures.
        bool marked = false;
    };

    QStringList headings;
    QList<Row> rows;
};

/// How a game ended.
struct Conclusion {
    bool isClose() const { return nearness >= 0.75; }

    QString headline;
    QString detail;
    int stars = 0;
    Standings standings;
    QList<Contender> contenders;
    /// True while the star count still depends on an unfinished solver search.
    bool unrated = false;
    std::optional<std::int64_t> par; ///< A Daily's par, if it is known by now.
    /// How much of a missed goal was reached, from 0 to 1.
    std::optional<qreal> nearness;
    /// Shown with the score, such as the medals that were to be won.
    QList<Readout> goals;
    /// A game that cannot be lost has ended badly.
    bool crashed = false;
};

/// A comment on one input of a recording.
struct Remark {
    std::int64_t position = 0; ///< The playback position just before the input.
    QString text;
    std::string betterAction;
};

} // namespace serpentine
