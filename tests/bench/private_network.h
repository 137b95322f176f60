#pragma once

#include <QProcess>

#include <deque>

namespace serpentine {

/// Computers that are network namespaces, joined only to each other. It needs root, and throws
/// std::runtime_error if a command fails.
class PrivateNetwork {
public:
    explicit PrivateNetwork(int computers);
    ~PrivateNetwork();
    Q_DISABLE_COPY_MOVE(PrivateNetwork)

    /// Joins computer 0 to another, as 10.N.0.1 and 10.N.0.2, where N is the other's number.
    void joinByCable(int other);
    /// The same with 75 ms of delay, up to 30 ms more or less, and 5% of loss, each way.
    void joinFromAfar(int other);
    /// Drops all that arrives at either end of any link.
    void setCut(bool isCut);
    /// What has passed the link to this computer, both ways, with all headers down to Ethernet's.
    qint64 bytesTo(int other) const;

    QStringList on(int computer, const QStringList& command) const;
    /// The sockets that this thread opens from now on belong to that computer.
    void moveTo(int computer) const;

private:
    void giveAddresses(int other);

    QStringList names_;
    std::deque<QProcess> wires_;
    int home_;
};

} // namespace serpentine
