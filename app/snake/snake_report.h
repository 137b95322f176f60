#pragma once

#include "app/play/status.h"

#include <QCoreApplication>

namespace serpentine {

struct Theme;
namespace snake {
class SnakeSession;
}

/// Puts a game of Snake into words and figures.
class SnakeReport {
    Q_DECLARE_TR_FUNCTIONS(SnakeReport)

public:
    explicit SnakeReport(const snake::SnakeSession& session) : session_(session) {}

    void setTheme(const Theme& theme);
    void setPar(int par) { par_ = par; }

    QString nameOf(int player) const;
    Status status() const;
    /// What to say between two lives or rounds.
    QString roundSummary() const;
    Conclusion conclusion() const;

private:
    QList<Readout> standings() const;
    QString crash() const;

    const snake::SnakeSession& session_;
    std::optional<int> par_;
    QList<QPixmap> icons_;
};

} // namespace serpentine
