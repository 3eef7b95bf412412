openapi: 3.1.0
info:
  title: tictactoe
  version: 2.0.0
  summary: Tic-tac-toe, ultimate, gomoku and renju, with opponents, analysis and a referee.
  description: |
    Create a game with `POST /games`, then send moves to `POST /games/{id}/moves`. The reply to a
    move holds the AI's answer. `GET /best-move` analyses any board without a game.

    ```
    1 2 3    Cells are numbered in reading order. Rows and columns count from 1.
    4 5 6    A board is sent out as nine characters: "X...O....".
    7 8 9
    ```

    **Variants.** `variant` chooses misère, gomoku, renju, ultimate or any board up to 20×20. On a board
    of up to 16 cells every answer is exact. On a larger one the engine gives estimates, and claims a
    result only when it has proved it.

    **Requests.** A body is read as JSON, whatever its Content-Type says. A missing body means `{}`, and
    a field that is `null` counts as left out. Marks and players may be in either letter case, and a
    whole number may be sent as a string. On the game and analysis routes, an unknown or repeated field
    gets an error that names it. Only the parameter `_`, which some libraries add to defeat caches, is
    ignored.

    **Errors** are `application/problem+json`, with a `code` that never changes. A request that gets a
    4xx has not changed the game. After a 5xx or a lost connection you cannot know whether it has, so
    send `version` with each change, and send the same request again if it fails.

    **Compatibility.** Later releases may add fields, events and levels. They may also add values to
    any schema whose name starts with `Known`. Have your program ignore what it does not know.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: .
    description: Wherever this document is served, under any prefix.
security: []
tags:
  - name: games
    description: >-
      Games that the server keeps. Whoever knows a game's id may play it, unless it is protected.
  - name: analysis
    description: Answers about a position or a list of moves. Nothing is stored.
  - name: operations
    description: For probes, monitoring and tools.

paths:
  /games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a game
      description: >-
        Starts a game of tic-tac-toe, or of the `variant` named. With no body, the caller plays X on 3×3
        against a perfect AI. Keep the `id`: every other game operation needs it. An AI whose turn it
        is moves at once, so a game of two AIs comes back played to its end. To play a stranger, set
        `x` or `o` to `open`, keep your token from `tokens`, and pass on the `invite`, which they send
        to `POST /join`. Until then `status` is `waiting`.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
            examples:
              againstPerfect: {summary: Play X against perfect, value: {}}
              aiStarts: {summary: Play O against a repeatable AI, value: {x: medium, seed: 7}}
              twoPeople: {summary: Two people with a token each, value: {o: human, protected: true}}
              stranger: {summary: Invite a stranger, value: {o: open, x_name: Host, move_seconds: 30}}
              twoAis: {summary: Watch two AIs, value: {x: corner, o: easy}}
              gomoku: {summary: Play gomoku against expert, value: {variant: gomoku}}
              ultimate: {summary: Play ultimate against expert, value: {variant: ultimate}}
              fromMoves:
                summary: Play on from a game's record, against a gentler expert
                value: {variant: gomoku, moves: h8i9j10, strength: 4}
              fromABoard: {summary: Start from a board, value: {board: X...O...X, x: perfect}}
      responses:
        "201":
          description: The new game. This reply alone holds any `tokens` and `invite`.
          headers:
            Location:
              description: The path of the game.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedGame"}
          links:
            read: {operationId: getGame, parameters: {id: $response.body#/id}}
            move: {operationId: playMove, parameters: {id: $response.body#/id}}
            undo: {operationId: undoMove, parameters: {id: $response.body#/id}}
            resign: {operationId: resignGame, parameters: {id: $response.body#/id}}
            rematch: {operationId: askForRematch, parameters: {id: $response.body#/id}}
            review: {operationId: reviewGame, parameters: {id: $response.body#/id}}
            draw: {operationId: drawGame, parameters: {id: $response.body#/id}}
            analyse: {operationId: getBestMoveInGame, parameters: {id: $response.body#/id}}
            delete: {operationId: deleteGame, parameters: {id: $response.body#/id}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /join:
    post:
      operationId: joinGame
      tags: [games]
      summary: Take an open seat
      description: >-
        Takes the first open seat, X before O, of the game that `invite` is for. The reply is that game,
        with the seat in `tokens`: its key is your mark, and its value goes in `Authorization: Bearer`
        on your moves. The game starts when every seat is taken. An unknown or expired invite gets
        `game_not_found`, and one whose seats are taken `game_full`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinRequest"}
            example: {invite: K7QM-2XWD, name: Guest}
      responses:
        "200":
          description: The game, with the one seat that was taken in `tokens`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JoinedGame"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /join/preview:
    post:
      operationId: previewInvite
      tags: [games]
      summary: See what an invite is for
      description: >-
        Gives the game that `invite` is for, and takes no seat. It counts as a join towards the rate limit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PreviewRequest"}
            example: {invite: K7QM-2XWD}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game, or wait for it to change
      description: >-
        Gives a game's board, moves, `status`, `turn` and `version`. It needs no token. To wait for an
        opponent, send the `version` that you have as `after`, and repeat while it is unchanged.
      parameters:
        - name: after
          in: query
          description: >-
            The version that you have. The server answers as soon as the game is at another version. If
            nothing happens for 25 s, it answers with the unchanged game.
          schema: {$ref: "#/components/schemas/Version"}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteGame
      tags: [games]
      summary: Delete a game
      description: >-
        Removes a game for good. A protected game needs a seat's token. You cannot delete a protected
        game between two humans, or a refereed game that somebody has joined. Such a game expires by
        itself.
      security: [{}, {seat: []}]
      responses:
        "204": {description: The game is gone.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/seat:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: getSeat
      tags: [games]
      summary: Check a token
      description: Says which seat a token holds in a protected game. A token that holds none gets `unauthorized`.
      security: [{}, {seat: []}]
      responses:
        "200":
          description: The seat.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Seat"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      operationId: playMove
      tags: [games]
      summary: Play a move
      description: >-
        Plays a move for the side whose turn it is, and gives the whole game. If the opponent is an AI,
        its answer is already played, and is in `ai_move`. Name the move in one of three ways. `cell` is
        one of the game's `legal_moves`, counted from 1 in reading order. `row` and `col` count from 1
        at the top left. `point` is a name such as `h8`, whose number counts from the bottom. A
        protected game needs the seat's token. With a clock, the move must arrive before `deadline`.
        Send `version` to make a retry safe.
      security: [{}, {seat: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MoveRequest"}
            examples:
              byCell: {summary: By cell, value: {cell: 1}}
              byRowAndColumn: {summary: By row and column, value: {row: 2, col: 3}}
              byPoint: {summary: By point, value: {point: b2}}
              safeToRetry: {summary: Safe to retry, value: {cell: 1, mark: X, version: 0}}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      operationId: undoMove
      tags: [games]
      summary: Take back a move
      description: >-
        Takes back the last human move and any AI move after it, and gives the game. It also works when
        the game has been won or drawn. It is refused after a resignation or a timeout, in a protected
        game between two humans, and in a refereed game. A protected game needs the seat's token.
      security: [{}, {seat: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UndoRequest"}
            example: {version: 0}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/resign:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      operationId: resignGame
      tags: [games]
      summary: Give up
      description: >-
        Ends the round as a loss. A player may resign at any time, and it cannot be undone. In a
        protected game the token says who resigns. If two humans play without tokens, send `mark` to say
        which of them does.
      security: [{}, {seat: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ResignRequest"}
            example: {mark: X}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/rematch:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      operationId: askForRematch
      tags: [games]
      summary: Play another round
      description: >-
        Starts the next `round` of a finished game, with the same id, seats and tokens. The other mark
        starts, unless the game began with marks on the board or has the player `corner`. The new seed
        is worked out from the last one. In a protected
        game between two humans, both must ask with their own token. The first request sets `rematch` to
        the mark of the player who asked, and the second starts the round. Send the `version` that you
        last saw. It is accepted even if the other player has asked since. An unfinished game gets
        `game_in_progress`.
      security: [{}, {seat: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RematchRequest"}
            example: {version: 0}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/events:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: watchGame
      tags: [games]
      summary: Follow a game live
      description: |
        Sends a game and each change to it as Server-Sent Events. It needs no token. The stream does not
        end by itself, so try it with `curl -N` or `EventSource`. A client that cannot read a stream can
        use `GET /games/{id}?after=` instead.

        | Event | Data | When |
        |---|---|---|
        | `game` | `Game`, with its version as the event's `id` | at once, then after each change |
        | `ping` | `Ping` | every 15 s |
        | `gone` | `Gone` | last, when the game is deleted or expires |

        A slow reader may skip versions, but always gets the latest. The stream stays open after the
        last move, since undo or a rematch can follow. If the server shuts down or its store fails, the
        stream ends without `gone`. Connect again, and replace what you have with the first event.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              x-events:
                game: {$ref: "#/components/schemas/Game"}
                ping: {$ref: "#/components/schemas/Ping"}
                gone: {$ref: "#/components/schemas/Gone"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/board:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: drawGame
      tags: [games]
      summary: Draw a game as text
      description: >-
        Gives the grid, then a blank line, then a sentence for people on how the game stands. All
        that is above the blank line can be sent back as `board`, in ultimate with `next_board`.
        It needs no token.
      responses:
        "200": {$ref: "#/components/responses/BoardText"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/board.svg:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: drawGameSvg
      tags: [games]
      summary: Draw a game as SVG
      description: >-
        Shows the marks, the last move, a winning line, and where the rules allow or forbid a
        move. It needs no font or script.
        It needs no token.
      parameters:
        - $ref: "#/components/parameters/Numbers"
      responses:
        "200": {$ref: "#/components/responses/BoardSvg"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/board.png:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: drawGamePng
      tags: [games]
      summary: Draw a game as PNG
      description: >-
        The same picture as the SVG. It counts as 1 towards the rate limit.
        It needs no token.
      parameters:
        - $ref: "#/components/parameters/Numbers"
        - $ref: "#/components/parameters/Size"
      responses:
        "200": {$ref: "#/components/responses/BoardPng"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/board.sgf:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: drawGameSgf
      tags: [games]
      summary: Save a game as SGF
      description: >-
        The file reads back as `moves`. A variant that is not won by a line of five gets
        `invalid_field`.
        It needs no token.
      responses:
        "200": {$ref: "#/components/responses/BoardSgf"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/best-move:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: getBestMoveInGame
      tags: [games]
      summary: Analyse a game's position
      description: >-
        Does what `GET /best-move` does, for the position of a stored game. It needs no token, and is
        never cached. It does not use the game's own level, seed or strength, so send those that you
        want.
      parameters:
        - $ref: "#/components/parameters/Level"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/Strength"
        - $ref: "#/components/parameters/Effort"
      responses:
        "200": {$ref: "#/components/responses/Analysis"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /games/{id}/review:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: reviewGame
      tags: [games]
      summary: Grade a game's moves
      description: >-
        Compares each move of a stored game's current round with the best move, and gives it a grade
        such as `blunder`. It needs no token. On a board of over 16 cells it takes about two seconds.
      responses:
        "200": {$ref: "#/components/responses/Review"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /best-move:
    get:
      operationId: getBestMove
      tags: [analysis]
      summary: Analyse a board
      description: >-
        Rates the moves of a position, best first. Give the position as `board`, as `moves`, or as both.
        On 16 cells or fewer it rates every move, exactly. On a larger board it searches, and lists the
        best few with an `estimate` each, and an `outcome` where it has proved one. Without `level` the
        reply never varies within a release, and may be cached for a day.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - name: board
          in: query
          schema: {$ref: "#/components/schemas/BoardText"}
          example: XX.OO....
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/Level"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Strength"
        - $ref: "#/components/parameters/Effort"
        - $ref: "#/components/parameters/NextBoard"
      responses:
        "200": {$ref: "#/components/responses/Analysis"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: postBestMove
      tags: [analysis]
      summary: Analyse a board that is sent as a body
      description: >-
        Takes the parameters of `GET /best-move` as a JSON body, which has room for a whole file. The
        reply is the same, but is not cached.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BestMoveRequest"}
      responses:
        "200": {$ref: "#/components/responses/Analysis"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /best-move/events:
    get:
      operationId: watchAnalysis
      tags: [analysis]
      summary: Analyse a board ever more deeply
      description: |
        Sends ever longer analyses of one position as Server-Sent Events. Give the position as for
        `GET /best-move`. It can take minutes, so try it with `curl -N` or `EventSource`.

        | Event | Data | When |
        |---|---|---|
        | `analysis` | `Analysis` | first a `quick` one, then each about four times as long, up to 256 times `normal` |
        | `done` | `{}` | last, and early if the result is proved or there is little more to look at |

        The nth event is always the same. Close the stream on `done`, or an `EventSource` starts again.
        It counts as a deep analysis towards the rate limit.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - name: board
          in: query
          schema: {$ref: "#/components/schemas/BoardText"}
          example: XX.OO....
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              x-events:
                analysis: {$ref: "#/components/schemas/Analysis"}
                done: {type: object, additionalProperties: false}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /review:
    get:
      operationId: reviewMoves
      tags: [analysis]
      summary: Grade a list of moves
      description: >-
        Plays the moves, compares each with the best move, and gives it a grade. On a board of over 16
        cells that takes about two seconds. An illegal move gets `invalid_field` with its `index` and a
        `cause`.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - name: moves
          in: query
          required: true
          schema: {$ref: "#/components/schemas/MoveList"}
          example: "1,2,5"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
      responses:
        "200": {$ref: "#/components/responses/Review"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: postReview
      tags: [analysis]
      summary: Grade moves that are sent as a body
      description: >-
        Takes the parameters of `GET /review` as a JSON body, which has room for a whole file. The
        reply is the same, but is not cached.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
      responses:
        "200": {$ref: "#/components/responses/Review"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /board:
    get:
      operationId: drawBoard
      tags: [analysis]
      summary: Draw a position as text
      description: >-
        Gives the grid, then a blank line, then a sentence for people on how the game stands. All
        that is above the blank line can be sent back as `board`, in ultimate with `next_board`.
        It may be cached for a day.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
      responses:
        "200": {$ref: "#/components/responses/BoardText"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /board.svg:
    get:
      operationId: drawBoardSvg
      tags: [analysis]
      summary: Draw a position as SVG
      description: >-
        Shows the marks, the last move, a winning line, and where the rules allow or forbid a
        move. It needs no font or script.
        It may be cached for a day.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Numbers"
      responses:
        "200": {$ref: "#/components/responses/BoardSvg"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /board.png:
    get:
      operationId: drawBoardPng
      tags: [analysis]
      summary: Draw a position as PNG
      description: >-
        The same picture as the SVG. It counts as 1 towards the rate limit.
        It may be cached for a day.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Numbers"
        - $ref: "#/components/parameters/Size"
      responses:
        "200": {$ref: "#/components/responses/BoardPng"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Failure"}

  /board.sgf:
    get:
      operationId: drawBoardSgf
      tags: [analysis]
      summary: Save a position as SGF
      description: >-
        The file reads back as `moves`. A variant that is not won by a line of five gets
        `invalid_field`.
        It may be cached for a day.
      parameters:
        - name: variant
          in: query
          schema: {$ref: "#/components/schemas/Variant"}
          example: gomoku
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
      responses:
        "200": {$ref: "#/components/responses/BoardSgf"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /board.json:
    get:
      operationId: readPosition
      tags: [analysis]
      summary: Apply the rules to a position
      description: >-
        Gives the moves, the board, the result and the legal moves as a game has them, but stores
        nothing. It may be cached for a day.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
        - $ref: "#/components/parameters/NextBoard"
        - $ref: "#/components/parameters/Moves"
      responses:
        "200": {$ref: "#/components/responses/Position"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: postPosition
      tags: [analysis]
      summary: Apply the rules to a position that is sent as a body
      description: >-
        Takes the parameters of `GET /board.json` as a JSON body, which has room for a whole file. The
        reply is the same, but is not cached.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PositionRequest"}
      responses:
        "200": {$ref: "#/components/responses/Position"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /game-tree:
    get:
      operationId: getGameTree
      tags: [analysis]
      summary: Count what lies at and below a position
      description: >-
        Counts the games and positions that can follow a board, in `classic` or `misere`. With `depth` it
        also shows how alpha-beta searches them.
      parameters:
        - name: depth
          in: query
          description: How many plies of the search to give in `search`.
          schema: {type: integer, minimum: 1, maximum: 4}
          example: 1
        - name: pruning
          in: query
          description: With `false`, `search` is that of plain minimax, which skips nothing. It needs `depth`.
          schema: {type: boolean}
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Turn"
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameTree"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /levels:
    get:
      operationId: listLevels
      tags: [analysis]
      summary: List the AIs
      description: The levels that a variant takes, weakest first. On 3×3 they have their exact odds.
      parameters:
        - $ref: "#/components/parameters/Variant"
      responses:
        "200":
          description: Every AI.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Levels"}
        "400": {$ref: "#/components/responses/BadRequest"}
        default: {$ref: "#/components/responses/Failure"}

  /health:
    get:
      operationId: getHealth
      tags: [operations]
      summary: Whether the process is up
      description: A liveness probe. It answers 200 even while the store is down.
      responses:
        "200": {$ref: "#/components/responses/Ok"}
        default: {$ref: "#/components/responses/Failure"}

  /ready:
    get:
      operationId: getReadiness
      tags: [operations]
      summary: Whether the store answers
      description: A readiness probe. It answers 200 while games can be played, and 503 if not or while it is stopping.
      responses:
        "200": {$ref: "#/components/responses/Ok"}
        default: {$ref: "#/components/responses/Failure"}

  /metrics:
    get:
      operationId: getMetrics
      tags: [operations]
      summary: Metrics for Prometheus
      description: Counts of this replica's requests, games, streams and searches, in OpenMetrics text.
      responses:
        "200":
          description: This replica's metrics.
          content:
            text/plain:
              schema: {type: string}
            application/openmetrics-text:
              schema: {type: string}
        default: {$ref: "#/components/responses/Failure"}

  /openapi.yaml:
    get:
      operationId: getSpecification
      tags: [operations]
      summary: This document
      description: The OpenAPI description of this service, in YAML.
      responses:
        "200":
          description: The OpenAPI description.
          content:
            text/plain:
              schema: {type: string}
            application/yaml:
              schema: {}
        default: {$ref: "#/components/responses/Failure"}

components:
  securitySchemes:
    seat:
      type: http
      scheme: bearer
      description: One of the `tokens` of a protected game. Other games need none.

  parameters:
    Id:
      name: id
      in: path
      required: true
      description: The `id` from the reply that created the game.
      schema: {type: string, format: uuid}
      example: 3f0c5a52-8d1b-4e77-b6a9-51c2d4e8f013
    Variant:
      name: variant
      in: query
      schema: {$ref: "#/components/schemas/Variant"}
    Start:
      name: board
      in: query
      description: The board to start from. It is empty by default.
      schema: {$ref: "#/components/schemas/BoardText"}
    Turn:
      name: turn
      in: query
      description: >-
        The side to move on `board`, before any `moves`. Without it, X is taken to have started, unless the board can only have arisen
        when O started. On a finished board it is ignored, except that in renju it says who was Black if
        the counts are equal.
      schema: {$ref: "#/components/schemas/Mark"}
    NextBoard:
      name: next_board
      in: query
      schema: {$ref: "#/components/schemas/StartingSmallBoard"}
    Level:
      name: level
      in: query
      description: >-
        Also say what this AI would play, in `ai_move`. `corner` answers only on positions that its
        script reaches.
      schema: {$ref: "#/components/schemas/LevelName"}
    Seed:
      name: seed
      in: query
      description: >-
        With `level`, gives the move that the AI would play in a game with this seed. It is refused
        without `level`.
      schema: {$ref: "#/components/schemas/Seed"}
    Strength:
      name: strength
      in: query
      description: It needs `level=expert`.
      schema: {$ref: "#/components/schemas/Strength"}
    Effort:
      name: effort
      in: query
      description: >-
        How hard to look, on a board of over 16 cells. The default is `normal`. `quick` visits a
        sixteenth as many positions, and `deep` eight times as many. `none` works on any board: it rates
        no moves and gives only `ai_move`, so it needs `level`. The effort never changes `ai_move`.
      schema: {$ref: "#/components/schemas/Effort"}
    Moves:
      name: moves
      in: query
      schema: {$ref: "#/components/schemas/MoveList"}
    Numbers:
      name: numbers
      in: query
      description: Whether each move has its number.
      schema: {type: boolean, default: false}
    Size:
      name: size
      in: query
      description: The longer side, in pixels.
      schema: {type: integer, minimum: 128, maximum: 1024, default: 512}

  responses:
    BoardText:
      description: The drawing.
      content:
        text/plain:
          schema: {type: string}
    # Generated clients that know no pictures fall back on the second type, and give the bytes.
    BoardSvg:
      description: The picture.
      content:
        image/svg+xml:
          schema: {type: string, format: binary}
        application/octet-stream:
          schema: {type: string, format: binary}
    BoardPng:
      description: The picture.
      content:
        image/png:
          schema: {type: string, format: binary}
        application/octet-stream:
          schema: {type: string, format: binary}
    BoardSgf:
      description: The file.
      content:
        application/x-go-sgf:
          schema: {type: string, format: binary}
        application/octet-stream:
          schema: {type: string, format: binary}
    Analysis:
      description: The analysis. A finished board has its result, and no moves.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Analysis"}
    Game:
      description: The game as it now stands.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Game"}
    Position:
      description: The position.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Position"}
    Review:
      description: Every move with its grade.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Review"}
    Ok:
      description: The check has passed.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Health"}
    BadRequest:
      description: >-
        `invalid_json`, `invalid_field`, `invalid_board`, `impossible_position` or `invalid_cell`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unauthorized:
      description: "`unauthorized`: the game is protected, and the token is missing or not its own."
      headers:
        WWW-Authenticate:
          required: true
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Forbidden:
      description: >-
        `forbidden`: the request tries to act for the other side, to resign for an AI, or to undo or
        delete a game that another player shares.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    NotFound:
      description: "`game_not_found`: the id or the invite is unknown, expired or malformed."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Conflict:
      description: >-
        `stale_version`, `not_started`, `game_over`, `game_in_progress`, `not_your_turn`,
        `cell_occupied`, `illegal_move`, `nothing_to_undo` or `game_full`, with the current `game`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    RateLimited:
      description: "`rate_limited`: this address is creating, joining, searching or drawing too fast."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Failure:
      description: >-
        405 `method_not_allowed`, 408 `request_timeout`, 413 `body_too_large` (over 64 KiB),
        500 `internal_error`, or 503 `at_capacity` or `store_unavailable`.
      headers:
        Retry-After:
          description: Seconds to wait, on a 503.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  schemas:
    Mark:
      type: string
      enum: [X, O]
    Variant:
      description: >-
        Which game to play. `classic`, the default, is three in a row on a 3×3 board. In `misere`
        whoever completes a line loses. `RxCxK`, such as `6x7x4`, has R rows and C columns, each from 3
        to 20, and K or more in a row win. K is at least 3, and at most the longer side. `gomoku` is
        `15x15x5`. In `gomoku-exact` only exactly five in a row win. In `renju` the side that starts
        needs exactly five, and may not make two threes, two fours or six in a row. `ultimate` has nine
        small boards in a 9×9 grid. The place of a move within its small board decides which small board
        the opponent must play in, and three taken small boards in a row win. If nobody makes such a
        row, `ultimate` is a draw, and `ultimate-majority` is won by whoever has taken more small
        boards. The variant is never guessed from a board.
      type: string
      pattern: ^(classic|misere|gomoku|gomoku-exact|renju|ultimate|ultimate-majority|([3-9]|1[0-9]|20)x([3-9]|1[0-9]|20)x([3-9]|1[0-9]|20))$
      examples: [classic, misere, gomoku, renju, ultimate, 6x7x4]
    Rules:
      type: object
      required: [rows, cols, in_a_row, misere, solved]
      properties:
        rows: {type: integer}
        cols: {type: integer}
        in_a_row: {type: integer}
        misere: {type: boolean, description: Whether a line loses.}
        solved: {type: boolean, description: "Whether analysis is exact, as it is up to 16 cells."}
    Cell:
      description: A cell's number, in reading order.
      type: integer
      minimum: 1
      maximum: 400
    Coordinate:
      description: A row from the top, or a column from the left.
      type: integer
      minimum: 1
      maximum: 20
    Point:
      description: >-
        A cell's name, as on a chessboard. Its letter counts the columns from `a` at the left, and its
        number counts the rows from 1 at the bottom. On a board larger than 3×3 every move in a reply
        has it, in lower case.
      type: string
      pattern: ^[a-tA-T]([1-9]|1[0-9]|20)$
      examples: [h8]
    MoveList:
      description: >-
        Moves that are played in order, starting from `board`. They are either all cells or all points.
        Separate them with commas, spaces, semicolons or line ends. Points need nothing between them,
        and any `_`, `-` or move numbers between them are skipped. The text may also be a JSON array, an
        SGF file or a `.psq` file. Numbers that look like pairs of coordinates are refused. Examples are `1,5,9`,
        `h8i9j10` and `1. h8 i9 2. j10`.
      type: string
    Strength:
      description: >-
        Turns `expert` down on a board of over 16 cells. 1 plays as a beginner does, and 10, the
        default, is its full strength.
      type: integer
      minimum: 1
      maximum: 10
    Estimate:
      description: >-
        On a board of over 16 cells, the result that the mover can expect if both play as `expert` does:
        0 for a loss and 1 for a win, with a draw counting half. It is exactly 0, 0.5 or 1 for a proved
        outcome, and otherwise from 0.01 to 0.99.
      type: number
      format: double
      minimum: 0
      maximum: 1
    Line:
      description: >-
        Only on a board of over 16 cells. It is the play that is expected from a move on, as one string of
        points that starts with that move. If the outcome is proved, it runs to the end of the game.
      type: string
      pattern: ^([a-t]([1-9]|1[0-9]|20))+$
      examples: [h8i9j10]
    Cells:
      type: array
      items: {$ref: "#/components/schemas/Cell"}
    Board:
      description: The cells in reading order.
      type: string
      pattern: ^[XO.]{9,400}$
    BoardText:
      description: >-
        A board in reading order. Write the marks as `X` and `O` in either case or full-width, as `×`
        and `○`, or as `#` and `*`. You may also write black and white stones, as `●` and `○` or as `B`
        and `W`. Write every empty cell in the same way, as one of `.` `-` `_` `·` `b` `e` `+`, as a
        space, or as the cell's own number. You may separate the rows, or all the cells, with `/`, `|`,
        `,` or line ends. The text may also be a JSON array, or a board as programs print it, with a
        title, ruled lines, labels or emoji. Digits are refused as marks, because people mean different
        things by them. A text that could be read as two different boards is refused too, as is a drawing
        whose labels give the points other names than they have here. It may have 16 KiB. Examples are
        `X...O....`, `x--/-o-/---` and `X234O6789`.
      type: string
    Forbidden:
      description: >-
        Only in renju. It lists the free cells that are forbidden to the side to move, in ascending
        order.
      type: array
      items: {$ref: "#/components/schemas/Cell"}
    SmallBoards:
      description: >-
        Only in ultimate. The small boards in reading order: `X` or `O` for one that is taken, `-` for one
        that is full with no line, and `.` for one that is open.
      type: string
      pattern: ^[XO.-]{9}$
    NextBoard:
      description: >-
        Only in ultimate. The small board that the side to move must play in, or 0 for any open one. It is
        null on a finished board.
      type: [integer, "null"]
      minimum: 0
      maximum: 9
    StartingSmallBoard:
      description: >-
        Only for ultimate. It is the small board that the side to move must play in, or 0 for any open
        one. Send it with any unfinished `board` that has marks. Naming a closed small board is the same
        as sending 0.
      type: integer
      minimum: 0
      maximum: 9
    WinningLines:
      description: >-
        The lines that ended the game, each with all its cells in ascending order. In misère they are
        the loser's lines. In ultimate a line holds the centre cells of its small boards, and a win by
        majority has no line.
      type: array
      items: {$ref: "#/components/schemas/Cells"}
    Seed:
      description: >-
        An AI's move depends only on this seed, its level and strength, and the position. On a 3×3 board
        a seed gives the same moves in every release. That is also true of `random` on any board.
      type: integer
      format: int64
      minimum: 0
      maximum: 4294967295
    Version:
      description: 0 at creation, and one more after each change.
      type: integer
      format: int64
      minimum: 0
    ExpectedVersion:
      description: >-
        The version of the game that this change is meant for. Send it to make a retry safe. If this
        same change has been made and nothing has happened since, you get 200 and nothing changes. If
        anything else has happened, you get `stale_version`.
      type: integer
      format: int64
      minimum: 0
    Status:
      type: string
      x-known-values: {$ref: "#/components/schemas/KnownStatus"}
      description: >-
        `waiting` for a seat to be taken, or `in_progress`. Once the round is over it is `won`, `draw`,
        `resigned` or `timeout`.
    LevelName:
      description: >-
        An AI. `perfect` needs 16 cells or fewer, and `expert` is the strongest on any board. `corner`
        plays only the classic game, as first mover from the empty board.
      type: string
      enum: [random, easy, medium, hard, perfect, corner, expert]
    PlayerChoice:
      description: >-
        Who is to play a side. `open` is for whoever joins with the invite. `perfect` needs 16 cells or
        fewer, and `expert` is the strongest on any board. `corner` plays only the classic game, as
        first mover from the empty board.
      type: string
      enum: [human, random, easy, medium, hard, perfect, corner, expert, open]
    Name:
      description: >-
        What a human player is called. Spaces at its ends are removed, and a blank name means no name.
        It may hold no control characters. A stranger may have chosen it, so escape it before you put it
        in a web page.
      type: string
      maxLength: 40
    Player:
      description: "`human`, `open`, or the name of a level."
      type: string
      x-known-values: {$ref: "#/components/schemas/KnownPlayer"}

    NewGame:
      description: >-
        Every field is optional. `x` defaults to `human`. `o` defaults to the strongest AI if `x` is
        human, and to `human` otherwise. On a board of over 16 cells `expert` cannot play an AI. `board`
        defaults to the empty board, and must be unfinished. `turn` says who moves first, and defaults
        to X unless the board says otherwise. `seed` is random by default, and cannot be chosen when an
        open seat faces an AI.
      type: object
      additionalProperties: false
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        x: {$ref: "#/components/schemas/PlayerChoice"}
        o: {$ref: "#/components/schemas/PlayerChoice"}
        board:
          # It has no type, since a generated client would send some of its forms as {}.
          description: >-
            A `BoardText`, or an array of all the cells, of rows of cells, or of row strings. In an
            array `null` and `""` are empty cells.
          examples: [X...O...., [X.., .O., "..."]]
        turn: {$ref: "#/components/schemas/Mark"}
        moves:
          description: >-
            A `MoveList`, or an array of cells or of points. They become the game's first moves. It is
            refused with an open seat, a clock or `corner`.
          examples: [h8i9j10, [1, 5]]
        opening:
          description: >-
            The first moves of every round: a `MoveList`, an array of cells or of points, or `balanced`.
            That is three to six moves that leave both sides a fair chance, in `gomoku`, `gomoku-exact`,
            `renju` and both kinds of ultimate. The seed chooses them, but in a game with an open seat they
            are drawn when the last seat is taken. Each even round replays the opening with the sides
            swapped. It is refused with `board`, `moves` or `corner`.
          examples: [balanced, h8i9j10, [1, 5]]
        next_board: {$ref: "#/components/schemas/StartingSmallBoard"}
        strength: {$ref: "#/components/schemas/Strength"}
        seed: {$ref: "#/components/schemas/Seed"}
        protected:
          description: >-
            Whether a change needs a seat's token. At least one side must be human. It is false by
            default, and always true in a game with an open seat.
          type: boolean
        x_name: {$ref: "#/components/schemas/Name"}
        o_name: {$ref: "#/components/schemas/Name"}
        move_seconds:
          description: >-
            The seconds that a human has for each move. A player who takes longer loses. Each side's
            first move has `first_move_seconds` instead. No time is lost to an outage of the service.
          type: integer
          minimum: 1
          maximum: 86400
        first_move_seconds:
          description: >-
            The time for each side's first move of a round. It needs `move_seconds`. With an open seat it
            defaults to that or 60, whichever is more. Otherwise first moves are not timed by default.
          type: integer
          minimum: 1
          maximum: 86400
    BestMoveRequest:
      description: It needs `board`, `moves` or both, in any form that `NewGame` takes.
      type: object
      additionalProperties: false
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        board: {description: A `BoardText` or an array., examples: [X...O....]}
        turn: {$ref: "#/components/schemas/Mark"}
        next_board: {$ref: "#/components/schemas/StartingSmallBoard"}
        moves: {description: A `MoveList` or an array., examples: ["2,3"]}
        level: {$ref: "#/components/schemas/LevelName"}
        seed: {$ref: "#/components/schemas/Seed"}
        strength: {$ref: "#/components/schemas/Strength"}
        effort: {$ref: "#/components/schemas/Effort"}
      examples: [{board: XX.OO....}]
    ReviewRequest:
      type: object
      additionalProperties: false
      required: [moves]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        board: {description: A `BoardText` or an array., examples: ["........."]}
        turn: {$ref: "#/components/schemas/Mark"}
        next_board: {$ref: "#/components/schemas/StartingSmallBoard"}
        moves: {description: A `MoveList` or an array., examples: ["1,2,5"]}
      examples: [{moves: [1, 2, 5]}]
    PositionRequest:
      type: object
      additionalProperties: false
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        board: {description: A `BoardText` or an array., examples: ["........."]}
        turn: {$ref: "#/components/schemas/Mark"}
        next_board: {$ref: "#/components/schemas/StartingSmallBoard"}
        moves: {description: A `MoveList` or an array., examples: ["1,5"]}
      examples: [{variant: gomoku, moves: h8i9}]
    Effort:
      type: string
      enum: [none, quick, normal, deep]
    JoinRequest:
      type: object
      additionalProperties: false
      required: [invite]
      properties:
        invite:
          description: The code, in any letter case, with or without its hyphen.
          type: string
        name: {$ref: "#/components/schemas/Name"}
        token:
          description: >-
            A token for the seat, which the client makes up at random. Sending the same join again then
            gives the same seat, so the join is safe to retry.
          type: string
          pattern: ^[A-Za-z0-9_-]{22,128}$
    PreviewRequest:
      type: object
      additionalProperties: false
      required: [invite]
      properties:
        invite: {type: string, description: "The code, as for `POST /join`."}
    RematchRequest:
      type: object
      additionalProperties: false
      properties:
        version: {$ref: "#/components/schemas/ExpectedVersion"}
    MoveRequest:
      description: Either `cell`, or `row` and `col`, or `point`. A `mark` must be the side to move.
      type: object
      additionalProperties: false
      properties:
        cell: {$ref: "#/components/schemas/Cell"}
        row: {$ref: "#/components/schemas/Coordinate"}
        col: {$ref: "#/components/schemas/Coordinate"}
        point: {$ref: "#/components/schemas/Point"}
        mark: {$ref: "#/components/schemas/Mark"}
        version: {$ref: "#/components/schemas/ExpectedVersion"}
    UndoRequest:
      type: object
      additionalProperties: false
      properties:
        version: {$ref: "#/components/schemas/ExpectedVersion"}
    ResignRequest:
      type: object
      additionalProperties: false
      properties:
        mark: {$ref: "#/components/schemas/Mark"}
        version: {$ref: "#/components/schemas/ExpectedVersion"}

    Move:
      type: object
      required: [mark, cell, row, col]
      properties:
        mark: {$ref: "#/components/schemas/Mark"}
        cell: {$ref: "#/components/schemas/Cell"}
        row: {$ref: "#/components/schemas/Coordinate"}
        col: {$ref: "#/components/schemas/Coordinate"}
        point: {$ref: "#/components/schemas/Point"}
    Start:
      description: The position before the first move.
      type: object
      required: [board, turn]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
        turn:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
    Position:
      description: Its fields mean what they mean in a `Game`.
      type: object
      required: [variant, rules, start, moves, board, turn, status, winner, winning_lines, legal_moves]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        rules: {$ref: "#/components/schemas/Rules"}
        black: {$ref: "#/components/schemas/Black"}
        start: {$ref: "#/components/schemas/Start"}
        moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
        board: {$ref: "#/components/schemas/Board"}
        small_boards: {$ref: "#/components/schemas/SmallBoards"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
        turn:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        status: {$ref: "#/components/schemas/Status"}
        winner:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        winning_lines: {$ref: "#/components/schemas/WinningLines"}
        legal_moves: {$ref: "#/components/schemas/Cells"}
        forbidden: {$ref: "#/components/schemas/Forbidden"}
        sends_to:
          description: Only in ultimate. It has the small boards as they would be after each legal move.
          type: array
          items: {$ref: "#/components/schemas/Destination"}
    Destination:
      type: object
      required: [cell, small_boards, next_board]
      properties:
        cell: {$ref: "#/components/schemas/Cell"}
        small_boards: {$ref: "#/components/schemas/SmallBoards"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
    Black:
      description: Only for five in a row on 15×15 or more. It is the mark that has the black stones.
      type: string
      enum: [X, O]
    Seat:
      type: object
      required: [seat]
      properties:
        seat:
          description: It is null in a game that is not protected, where nobody needs a token.
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
    Game:
      description: While it is waiting or over, `turn` is null and `legal_moves` is empty.
      type: object
      required: [id, version, variant, rules, x, o, names, seed, protected, refereed, move_seconds,
                 round, tally, rematch, start, board, turn, status, winner, winning_lines, legal_moves,
                 moves, ai_move, deadline, expires_at]
      properties:
        id: {type: string, format: uuid}
        version: {$ref: "#/components/schemas/Version"}
        variant: {$ref: "#/components/schemas/Variant"}
        rules: {$ref: "#/components/schemas/Rules"}
        black: {$ref: "#/components/schemas/Black"}
        x: {$ref: "#/components/schemas/Player"}
        o: {$ref: "#/components/schemas/Player"}
        strength:
          description: Only on a board of over 16 cells, and null there if `expert` has no seat.
          type: [integer, "null"]
        names: {$ref: "#/components/schemas/Names"}
        seed:
          description: Null in a refereed game with an AI, which draws a secret seed for each move.
          oneOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        protected: {type: boolean}
        refereed: {type: boolean, description: Whether it has ever had an open seat.}
        move_seconds: {type: [integer, "null"]}
        first_move_seconds: {type: integer, description: Only in a game whose first moves are timed.}
        round: {type: integer, description: "1 at first, and one more with each rematch."}
        tally: {$ref: "#/components/schemas/Tally"}
        rematch:
          description: Who has asked for a rematch, and waits for the other to agree.
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        start: {$ref: "#/components/schemas/Start"}
        board: {$ref: "#/components/schemas/Board"}
        small_boards: {$ref: "#/components/schemas/SmallBoards"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
        turn:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        status: {$ref: "#/components/schemas/Status"}
        winner:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        winning_lines: {$ref: "#/components/schemas/WinningLines"}
        legal_moves: {$ref: "#/components/schemas/Cells"}
        forbidden: {$ref: "#/components/schemas/Forbidden"}
        moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
        opening_moves:
          description: >-
            Only in a game with an `opening`. So many of the first `moves` are that opening, and cannot be
            undone. It is 0 while a balanced opening waits for the last seat to be taken.
          type: integer
          minimum: 0
        record:
          description: >-
            Only on a board larger than 3×3. It is the round's moves as one string of points, such as
            `h8i9j10`.
          type: string
        ai_move:
          description: The last move that an AI made in the latest change.
          oneOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
        deadline:
          description: When the side to move loses. Null while no clock runs.
          type: [string, "null"]
          format: date-time
        expires_at:
          description: When the game is removed, unless a change renews it.
          type: string
          format: date-time
      examples:
        - id: 3f0c5a52-8d1b-4e77-b6a9-51c2d4e8f013
          version: 1
          variant: classic
          rules: {rows: 3, cols: 3, in_a_row: 3, misere: false, solved: true}
          x: human
          o: perfect
          names: {x: null, o: null}
          seed: 7
          protected: false
          refereed: false
          move_seconds: null
          round: 1
          tally: {x: 0, o: 0, draws: 0}
          rematch: null
          start: {board: ".........", turn: X}
          board: X...O....
          turn: X
          status: in_progress
          winner: null
          winning_lines: []
          legal_moves: [2, 3, 4, 6, 7, 8, 9]
          moves: [{mark: X, cell: 1, row: 1, col: 1}, {mark: O, cell: 5, row: 2, col: 2}]
          ai_move: {mark: O, cell: 5, row: 2, col: 2}
          deadline: null
          expires_at: "2027-01-15T18:00:00Z"
    CreatedGame:
      type: object
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          properties:
            tokens: {$ref: "#/components/schemas/Tokens"}
            invite:
              description: With an open seat, the code for `POST /join`. It lasts until this `expires_at`.
              type: string
              pattern: ^[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}$
    JoinedGame:
      type: object
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [tokens]
          properties:
            tokens: {$ref: "#/components/schemas/Tokens"}
    Names:
      type: object
      required: [x, o]
      properties:
        x: {type: [string, "null"]}
        o: {type: [string, "null"]}
    Tally:
      description: >-
        The results of all the finished rounds. The current round counts as soon as it is over.
      type: object
      required: [x, o, draws]
      properties:
        x: {type: integer}
        o: {type: integer}
        draws: {type: integer}
    Tokens:
      description: The bearer token of each seat that the caller holds. They cannot be asked for again.
      type: object
      properties:
        x: {type: string}
        o: {type: string}
    Ping:
      type: object
      required: [version]
      properties:
        version: {$ref: "#/components/schemas/Version"}
    Gone:
      type: object
      required: [reason]
      properties:
        reason:
          description: "`deleted` or `expired`."
          type: string
          x-known-values: {$ref: "#/components/schemas/KnownEnd"}

    Evaluation:
      type: object
      allOf:
        - $ref: "#/components/schemas/Move"
        - type: object
          required: [outcome, plies, score, win_rate_vs_random, reason]
          properties:
            outcome:
              description: >-
                The result for the side that plays this move, if both sides then play their best. It is
                null unless proved.
              type: [string, "null"]
              enum: [win, draw, loss, null]
            plies:
              description: >-
                How many moves the game then lasts, counting this one and those of both sides. On a
                board of over 16 cells the end may come sooner, and it is null unless the outcome is
                proved.
              type: [integer, "null"]
            score:
              description: >-
                A number to compare moves by. A draw is 0. A win is the number of cells, plus 1, minus
                `plies`, and a loss is the negative of that. It is null on a board of over 16 cells.
              type: [integer, "null"]
            win_rate_vs_random:
              description: >-
                The chance of winning if the mover goes on as `perfect` and the other side as `random`,
                rounded to four places. It is null on a board larger than 3×3.
              type: [number, "null"]
              format: double
              minimum: 0
              maximum: 1
            estimate: {$ref: "#/components/schemas/Estimate"}
            line: {$ref: "#/components/schemas/Line"}
            reason:
              description: >-
                The first that applies: `win`; `block` (takes a cell that the opponent would win
                on); `fork` (leaves two cells to win on, and the opponent none); `block_fork` (the
                opponent has a fork to make, and this move does not lose); `threat` (makes a new cell
                to win on); `center`; `corner`; `edge`. Larger boards have `quiet` in place of
                `block_fork` and the last three. Misère has only `own_line` and `quiet`. Ultimate has
                `win`, `small_board` (takes a small board) and `quiet`.
              type: string
              x-known-values: {$ref: "#/components/schemas/KnownReason"}
    Analysis:
      type: object
      required: [variant, rules, board, turn, status, winner, winning_lines, best_move, explanation,
                 best_line, moves, ai_move, seed, policy]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        rules: {$ref: "#/components/schemas/Rules"}
        board: {$ref: "#/components/schemas/Board"}
        small_boards: {$ref: "#/components/schemas/SmallBoards"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
        turn:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        status: {$ref: "#/components/schemas/Status"}
        winner:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        winning_lines: {$ref: "#/components/schemas/WinningLines"}
        forbidden: {$ref: "#/components/schemas/Forbidden"}
        best_move:
          description: The first of `moves`.
          oneOf:
            - $ref: "#/components/schemas/Evaluation"
            - type: "null"
        explanation:
          description: A sentence or two in English about the best move, or about the result.
          type: string
        best_line:
          description: >-
            The cells that follow if both sides always play `best_move`. On a board of over 16 cells it is
            the line that this search expects. It may stop before the end of the game, and a later
            analysis may choose other moves.
          type: array
          items: {$ref: "#/components/schemas/Cell"}
        depth:
          description: >-
            Only in an analysis of an unfinished board of over 16 cells. It is how many plies deep the
            search went. If the result is proved, it is the length of `best_line`.
          type: integer
        moves:
          description: >-
            The rated moves, best first. On a board of up to 16 cells every legal move is here. On a 3×3
            board they are sorted by `score`, then by `win_rate_vs_random`, and then by cell. On a board
            of over 16 cells there are up to five, or up to ten near the end of a game, sorted by `estimate`.
          type: array
          items: {$ref: "#/components/schemas/Evaluation"}
        ai_move:
          description: What the AI named by `level` would play.
          oneOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
        seed:
          description: With `level`, the seed that was given or drawn.
          oneOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        policy:
          description: >-
            With `level` on a 3×3 board, it gives the exact chance of each cell that this AI might play,
            in the order of the cells.
          type: [array, "null"]
          items: {$ref: "#/components/schemas/Chance"}
      examples:
        - variant: classic
          rules: {rows: 3, cols: 3, in_a_row: 3, misere: false, solved: true}
          board: XOXOXO.XO
          turn: X
          status: in_progress
          winner: null
          winning_lines: []
          best_move: {mark: X, cell: 7, row: 3, col: 1, outcome: win, plies: 1, score: 9,
                      win_rate_vs_random: 1.0, reason: win}
          explanation: X wins by completing 3-5-7.
          best_line: [7]
          moves:
            - {mark: X, cell: 7, row: 3, col: 1, outcome: win, plies: 1, score: 9,
               win_rate_vs_random: 1.0, reason: win}
          ai_move: null
          seed: null
          policy: null
    Chance:
      type: object
      required: [cell, probability]
      properties:
        cell: {$ref: "#/components/schemas/Cell"}
        probability: {type: number, format: double}
    ReviewedMove:
      type: object
      allOf:
        - $ref: "#/components/schemas/Evaluation"
        - type: object
          required: [best_cells, grade]
          properties:
            best_cells:
              description: >-
                The best moves in that position, in ascending order. On a board of over 16 cells it has
                at least one move that is worth `best_estimate`, but perhaps not all of them.
              type: array
              items: {$ref: "#/components/schemas/Cell"}
            best_estimate: {$ref: "#/components/schemas/Estimate"}
            best_line: {$ref: "#/components/schemas/Line"}
            grade:
              description: >-
                How the move compares with the best. `forced` means that there was no real choice, and
                `missed_win` that a win was given up. Only a board of over 16 cells has `good`. The manual's
                pages `api.md` and `coaching.md` define each grade.
              type: string
              enum: [forced, best, good, inaccuracy, missed_win, blunder]
    GradeCounts:
      type: object
      required: [forced, best, inaccuracy, missed_win, blunder]
      properties:
        forced: {type: integer}
        best: {type: integer}
        good: {type: integer, description: Only on a board of over 16 cells.}
        inaccuracy: {type: integer}
        missed_win: {type: integer}
        blunder: {type: integer}
    ReviewSummary:
      type: object
      required: [x, o]
      properties:
        x: {$ref: "#/components/schemas/GradeCounts"}
        o: {$ref: "#/components/schemas/GradeCounts"}
    Review:
      type: object
      required: [variant, rules, start, board, status, winner, moves, summary]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        rules: {$ref: "#/components/schemas/Rules"}
        start: {$ref: "#/components/schemas/Start"}
        board: {$ref: "#/components/schemas/Board"}
        small_boards: {$ref: "#/components/schemas/SmallBoards"}
        next_board: {$ref: "#/components/schemas/NextBoard"}
        status: {$ref: "#/components/schemas/Status"}
        winner:
          oneOf:
            - $ref: "#/components/schemas/Mark"
            - type: "null"
        record:
          description: Only on a board of over 16 cells. It is the moves as one string of points.
          type: string
        moves:
          type: array
          items: {$ref: "#/components/schemas/ReviewedMove"}
        summary: {$ref: "#/components/schemas/ReviewSummary"}
        turning_point:
          description: >-
            Only on a board of over 16 cells. It is the index in `moves` of the loser's move with the largest
            drop that the opponent did not give back later. In an unfinished game, the loser is a side that
            the last move leaves at 0.1 or less. It is null if there is no loser, or no such drop of 0.05.
          type: [integer, "null"]
    GameTree:
      type: object
      required: [variant, rules, games, x_wins, o_wins, draws, positions, positions_up_to_symmetry,
                 minimax_nodes, alpha_beta_nodes, search]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        rules: {$ref: "#/components/schemas/Rules"}
        games: {type: integer, description: The ways in which play can go on to an end.}
        x_wins: {type: integer}
        o_wins: {type: integer}
        draws: {type: integer}
        positions: {type: integer, description: "Different positions, this one included."}
        positions_up_to_symmetry:
          description: The same, with the eight rotations and reflections counted as one.
          type: integer
        minimax_nodes:
          description: What plain minimax visits, the root included.
          type: integer
        alpha_beta_nodes:
          description: >-
            What alpha-beta visits with no table of known positions. A later release may lower it.
          type: integer
        search:
          description: >-
            With `depth`, the top of the search that `alpha_beta_nodes` counts, or without pruning of the
            one that `minimax_nodes` counts.
          oneOf:
            - $ref: "#/components/schemas/SearchNode"
            - type: "null"
    SearchNode:
      description: >-
        A position that the search visited or skipped. Its values are scores for the side to move at the
        root, with plies counted from the root. A later release may change the order and the windows.
      type: object
      required: [cell, alpha, beta, score, nodes, pruned, children]
      properties:
        cell: {type: [integer, "null"], description: The move that leads here. Null at the root.}
        alpha: {type: [integer, "null"], description: The score that the root's side was already sure of here. Null if there was none.}
        beta: {type: [integer, "null"], description: The most that the root's side could still hope for here. Null if unlimited.}
        score:
          description: >-
            What the search returned. It is exact if it lies strictly between `alpha` and `beta`. If it
            is at or below `alpha`, the true score may be lower. If it is at or above `beta`, the true
            score may be higher.
          type: [integer, "null"]
        nodes: {type: integer, description: The positions visited at and below it.}
        pruned: {type: boolean, description: Whether a cut-off skipped it. Its values are then null.}
        children:
          description: >-
            The moves from here, in the order in which they were tried. It is empty at the `depth` that
            was asked for.
          type: array
          items: {$ref: "#/components/schemas/SearchNode"}
    Odds:
      description: Exact chances in a game from the empty board, from 0 to 1.
      type: object
      required: [win, draw, loss]
      properties:
        win: {type: number, format: double}
        draw: {type: number, format: double}
        loss: {type: number, format: double}
    Matchup:
      description: >-
        The odds when moving first and when moving second. `second` is null for `corner`, which must
        move first.
      type: object
      required: [first, second]
      properties:
        first: {$ref: "#/components/schemas/Odds"}
        second:
          oneOf:
            - $ref: "#/components/schemas/Odds"
            - type: "null"
    Opponents:
      type: object
      required: [vs_random, vs_perfect]
      properties:
        vs_random: {$ref: "#/components/schemas/Matchup"}
        vs_perfect: {$ref: "#/components/schemas/Matchup"}
    Level:
      type: object
      required: [name, description, odds]
      properties:
        name:
          type: string
          x-known-values: {$ref: "#/components/schemas/KnownLevel"}
        description: {type: string}
        odds:
          description: It is null on a board larger than 3×3.
          oneOf:
            - $ref: "#/components/schemas/Opponents"
            - type: "null"
    Levels:
      type: object
      required: [levels]
      properties:
        levels:
          type: array
          items: {$ref: "#/components/schemas/Level"}

    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, examples: [ok]}
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string, description: The name of the HTTP status.}
        status: {type: integer}
        code:
          description: What went wrong, for programs. Each response lists its codes.
          type: string
          x-known-values: {$ref: "#/components/schemas/KnownCode"}
        detail: {type: string, description: "The cause and the remedy, for people. Its wording may change."}
        field: {type: string, description: The input that a 400 is about.}
        index: {type: integer, description: "The place of an illegal move in a list, from 0."}
        cause:
          description: "Why that move is illegal: `cell_occupied`, `game_over`, `invalid_cell` or `illegal_move`."
          type: string
          x-known-values: {$ref: "#/components/schemas/KnownCause"}
        rule:
          description: The rule that an `illegal_move` breaks, for a front end that puts it in its own words.
          type: string
          x-known-values: {$ref: "#/components/schemas/KnownRule"}
        game: {$ref: "#/components/schemas/Game"}
      examples:
        - title: Bad Request
          status: 400
          code: invalid_cell
          detail: cell 10 is off the board; count from 1 to 9
          field: cell

    # The values that this release sends. A later one may send others, so the fields themselves are
    # plain strings, and point here with `x-known-values`.
    KnownStatus:
      type: string
      enum: [in_progress, won, draw, resigned, waiting, timeout]
    KnownPlayer:
      type: string
      enum: [human, random, easy, medium, hard, perfect, corner, expert, open]
    KnownEnd:
      type: string
      enum: [deleted, expired]
    KnownReason:
      type: string
      enum: [win, block, fork, block_fork, threat, center, corner, edge, own_line, quiet, small_board]
    KnownLevel:
      type: string
      enum: [random, easy, medium, hard, perfect, corner, expert]
    KnownCode:
      type: string
      enum: [method_not_allowed, request_timeout, body_too_large, rate_limited,
        invalid_json, invalid_field, invalid_board, impossible_position, invalid_cell,
        game_not_found, route_not_found, unauthorized, forbidden, stale_version, not_started,
        game_over, game_in_progress, not_your_turn, cell_occupied, illegal_move,
        nothing_to_undo, game_full,
        internal_error, at_capacity, store_unavailable]
    KnownRule:
      type: string
      enum: [wrong_small_board, closed_small_board, two_threes, two_fours, overline]
    KnownCause:
      type: string
      enum: [cell_occupied, game_over, invalid_cell, illegal_move]
