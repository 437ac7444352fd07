"""Puts the server together: the shared parts, each feature's routes, and the background jobs."""

import secrets
from collections.abc import Callable, Mapping

from fastapi import FastAPI
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware

from binary_matchbox.strategy.library import Library, Solved

from .analysis import routes as analysis_routes
from .infra import jobs
from .infra.clock import Clock, real_time
from .infra.database.engine import Database
from .infra.fair_loop import running_loop
from .infra.http.admission import Admission
from .infra.http.openapi import Api
from .infra.http.refusals import answer_refusals
from .infra.http.security import Allowed, OriginCheck, SecurityHeaders
from .infra.http.slashes import SlashRedirect
from .infra.limits import Limits, Usage
from .infra.relay import Relay
from .infra.services import Services
from .infra.shutdown import Shutdown
from .infra.studies import Studies
from .infra.workers.pool import LANES, Workers
from .infra.workers.studying import studied
from .kit import routes as kit_routes
from .matches import invitation_routes, socket
from .matches import routes as match_routes
from .matches.service import MatchService
from .matches.stored_match import TOPIC_KIND
from .phrases import routes as phrase_routes
from .profiles import device_routes
from .profiles import routes as profile_routes
from .profiles.attachments import Attachment
from .profiles.service import ProfileService
from .ratings import ledger, queue
from .ratings import routes as rating_routes
from .ratings.attachment import RATING
from .rooms import organiser_routes, result_routes
from .rooms import routes as room_routes
from .rooms.service import RoomService
from .site import health, links, pages

IDLE_SECONDS = 30.0

FEATURES = (
    profile_routes, device_routes, rating_routes, phrase_routes,
    match_routes, invitation_routes, socket, analysis_routes, kit_routes, links, health, pages,
    room_routes, organiser_routes, result_routes,
)  # fmt: skip

ATTACHMENTS: tuple[Attachment, ...] = (RATING,)
"""What other features keep about a profile, to be downloaded and deleted along with it."""


def create_app(
    database: Database,
    strategy_for: Solved,
    vendor: Mapping[str, bytes],
    allowed: Allowed,
    *,
    limits: Limits | None = None,
    shared_url: str | None = None,
    workers: Workers | None = None,
    new_seed: Callable[[], str] = secrets.token_hex,
    clock: Clock = real_time,
    offers_ratings: bool = True,
) -> FastAPI:
    """`vendor` has the client's third-party files. `shared_url` replaces loopback in links."""
    usage, workers, shutdown = Usage(limits or Limits()), workers or Workers(), Shutdown()
    services = Services(database.engine, clock)
    library = Library(strategy_for, studied)
    matches = MatchService(services, library, new_seed)
    profiles = ProfileService(services, ATTACHMENTS)
    rated_queue = queue.QueueService(matches)
    matches.endings.subscribe("ratings", ledger.settle)
    rooms = RoomService(matches, workers, usage.limits.rooms)
    shutdown.on_begin.append(services.pubsub.close)

    async def forget_idle_addresses() -> None:
        usage.forget_idle()
        running_loop().forget_idle()

    def background_jobs() -> list[jobs.Job]:
        listeners = {TOPIC_KIND: matches.hear_of, queue.TOPIC_KIND: rated_queue.hear_of}
        relay = Relay(database.engine, services.presence, listeners)
        return [
            services.writer.run(),
            *map(workers.serve, LANES),
            analysis_routes.warm_up(workers, library),
            jobs.every(IDLE_SECONDS, forget_idle_addresses),
            *matches.jobs(),
            *rooms.jobs(),
            *profiles.jobs(),
            *rated_queue.jobs(),
            *([relay.run()] if database.is_postgres else []),
        ]

    app = Api(
        [feature.router for feature in FEATURES],
        title="Binary Matchbox",
        version="1",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,  # FastAPI's own documentation pages load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: jobs.running(background_jobs(), on_failure=shutdown.fail),
    )
    app.state.usage, app.state.workers, app.state.shutdown = usage, workers, shutdown
    app.state.services, app.state.matches = services, matches
    app.state.strategy_for, app.state.shared_url = library, shared_url
    app.state.profiles = profiles
    app.state.queue, app.state.offers_ratings = rated_queue, offers_ratings
    app.state.rooms = rooms
    app.state.studies = Studies(workers, usage)
    app.state.vendor = vendor
    answer_refusals(app)

    # From the last that a request meets to the first.
    compressed = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/pdf")
    app.add_middleware(GZipMiddleware, 300, compresslevel=6, exclude_content_types=compressed)
    app.add_middleware(SlashRedirect)
    app.add_middleware(OriginCheck, allowed)
    app.add_middleware(Admission, usage, shutdown)
    app.add_middleware(SecurityHeaders)
    return app
