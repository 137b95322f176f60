#pragma once

#include "app/game/stage/stage.h"
#include "app/games/gems/duel/rivals.h"
#include "app/games/gems/shown_stats.h"

namespace serpentine {

namespace gems {
class GemsSession;
}

/// Puts a duel into words and figures, as far as it has been shown.
class DuelReport {
    Q_DECLARE_TR_FUNCTIONS(DuelReport)

public:
    DuelReport(const gems::GemsSession& session, const ShownStats& shown,
               const StageContext& context);

    /// `names` are those of the people, by seat.
    static QString nameAt(const gems::GemsSession& session, const QStringList& names, int seat);
    /// The id of the place to which the gems that charge this side's booster fly.
    static QString chargeIdOf(int seat) { return "charge-" + QString::number(seat); }

    void setTheme(const Theme& theme, const QPixmap& chargeIcon);
    QPixmap face(int seat) const;
    Status status() const;
    Conclusion conclusion() const;
    /// Says whose turn has begun.
    QString turnCall() const;
    /// Tells a screen reader what this side has just done, and how the duel stands.
    QString describe(const gems::Turn& turn, int seat) const;

private:
    struct Side {
        QString name;
        std::optional<Rival> rival;
        Picture avatar;
        QPixmap booster;
    };

    const gems::Duel& shownDuel() const { return *shown_.settled().duel(); }
    bool isShownOver() const { return shown_.settled().status() != gems::Status::Playing; }
    /// The player is spoken to as "you" unless two people play here, or a replay is being watched.
    bool isYou(int seat) const { return !isReplay_ && ownSeats_ == QList{seat}; }
    Contender contender(int seat) const;

    FaceMood moodOf(int seat) const;
    QString note() const;

    const gems::GemsSession& session_;
    const ShownStats& shown_;
    QList<int> ownSeats_;
    bool isReplay_;
    std::array<Side, gems::Duel::sides> sides_;
    Theme theme_;
    QPixmap chargeIcon_;
    mutable std::map<std::pair<int, FaceMood>, QPixmap> faces_;
};

} // namespace serpentine
