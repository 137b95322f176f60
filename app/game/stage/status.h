#pragma once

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
    friend bool operator==(const Readout& a, const Readout& b) {
        return a.label == b.label && a.value == b.value && a.share == b.share &&
               a.urgent == b.urgent && a.minor == b.minor && a.struck == b.struck &&
               a.icon.cacheKey() == b.icon.cacheKey();
    }

    QString label;
    QString value;
    std::optional<qreal> share; ///< Fills a bar, from 0 to 1.
    bool urgent = false;
    bool minor = false; ///< One short row, rather than a card.
    QPixmap icon;       ///< For a minor readout.
    QString struck;     ///< If set, a minor readout is struck out, and a screen reader says this.
    QString id;         ///< Names a goal, so that the pieces which count for it can fly there.
};

struct Status {
    friend bool operator==(const Status&, const Status&) = default;

    QList<Readout> readouts;
    QString note;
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
    QString headline;
    QString detail;
    int stars = 0;
    Standings standings;
    /// True while the star count still depends on an unfinished solver search.
    bool unrated = false;
    std::optional<std::int64_t> par; ///< A Daily's par, if it is known by now.
};

/// A comment on one input of a recording.
struct Remark {
    std::int64_t position = 0; ///< The playback position just before the input.
    QString text;
    std::string betterAction;
};

} // namespace serpentine
