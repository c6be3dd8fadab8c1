openapi: 3.1.0
info:
  title: Landwright
  version: 0.1.0
  description: |
    What `landwright studio` serves, on loopback only. Routes tagged Games answer with what the player may know, apart
    from a save and the notes on beginning or opening a game. All others hold the world's secrets.
    Routes tagged Studio feed the page, and change with it.
servers:
  - url: http://127.0.0.1:7411
tags:
  - {name: Pack, description: The pack that is being served.}
  - {name: Worlds, description: Whole worlds and the reasons for them.}
  - {name: Games, description: Games in play. Moves in one game are made one at a time.}
  - {name: Citadels, description: Citadels outside any game. The client keeps the document.}
  - {name: Studio, description: What the page draws.}
paths:
  /api/openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [Pack]
      summary: This document.
      responses:
        "200":
          description: OK
          content: {application/yaml: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/pack:
    get:
      operationId: getPack
      tags: [Pack]
      summary: "Whether the pack loads, and what its checks and tests say."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/PackStatus"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/pack/events:
    get:
      operationId: followPack
      tags: [Pack]
      summary: "Server-sent events named \"pack\", each a PackStatus. The first comes at once."
      description: "Send the header \"Accept: text/event-stream\"."
      responses:
        "200":
          description: OK
          content: {text/event-stream: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/worlds:
    get:
      operationId: listWorlds
      tags: [Worlds]
      summary: "The names that \"world\" can take, the default first."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/parameters:
    get:
      operationId: listParameters
      tags: [Worlds]
      summary: "The pack's parameters, which \"set\" chooses."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Parameter"}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world:
    get:
      operationId: generateWorld
      tags: [Worlds]
      summary: Generates a world.
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/World"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/at:
    get:
      operationId: locateInWorld
      tags: [Worlds]
      summary: The Location at a point. The answer is 404 off the map and in a void.
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/y"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/FoundLocation"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/explain/templates:
    get:
      operationId: explainWorld
      tags: [Worlds]
      summary: "How every template fared, as \"landwright explain --json\" prints it."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/explain/template:
    get:
      operationId: explainTemplate
      tags: [Worlds]
      summary: "How the Locations narrow to those that hold a template, as with \"explain --feature\"."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/explain/location:
    get:
      operationId: explainLocation
      tags: [Worlds]
      summary: "Why a Location has its class, tags and Features, as with \"explain --location\"."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/explain/feature:
    get:
      operationId: explainFeature
      tags: [Worlds]
      summary: "Why a template is or is not at a Location, as with both options."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: "The ids of the games in play, oldest first."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/Fault"}
    post:
      operationId: beginGame
      tags: [Games]
      summary: Generates a world and begins a game in it.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/WorldChoice"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Begun"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/saves:
    post:
      operationId: openSave
      tags: [Games]
      summary: "Opens a save as a new game. The body is the save, of up to 128 MB."
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Save"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Begun"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}:
    get:
      operationId: getGame
      tags: [Games]
      summary: "The clock, the character and the known Locations."
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/GameState"}}}
        default: {$ref: "#/components/responses/Fault"}
    delete:
      operationId: endGame
      tags: [Games]
      summary: "Ends the game, without saving it."
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "204":
          description: Ended
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/dossier:
    get:
      operationId: getDossier
      tags: [Games]
      summary: "All that the player knows of a Location, with its activities."
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationOrHere"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LocationDossier"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/route:
    get:
      operationId: getRoute
      tags: [Games]
      summary: "The way to a Location, or what blocks it."
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationId"
        - $ref: "#/components/parameters/preference"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Route"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/map:
    get:
      operationId: getGameMap
      tags: [Games]
      summary: The outlines of the known Locations.
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/GameMap"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/perform:
    post:
      operationId: perform
      tags: [Games]
      summary: Makes one attempt at an activity.
      parameters:
        - $ref: "#/components/parameters/gameId"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Perform"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/travel:
    post:
      operationId: travel
      tags: [Games]
      summary: Takes the route to a Location.
      parameters:
        - $ref: "#/components/parameters/gameId"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Travel"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/advance:
    post:
      operationId: advance
      tags: [Games]
      summary: Lets time pass.
      parameters:
        - $ref: "#/components/parameters/gameId"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Advance"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/grant:
    post:
      operationId: grant
      tags: [Games]
      summary: "Gives or takes some of a holding, from the host's own economy."
      parameters:
        - $ref: "#/components/parameters/gameId"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/save:
    get:
      operationId: saveGame
      tags: [Games]
      summary: "The save, which holds the whole world and is not for the player."
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Save"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/citadel:
    get:
      operationId: getGameCitadel
      tags: [Games]
      summary: The citadel that was settled with the Core.
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/CitadelView"}}}
        default: {$ref: "#/components/responses/Fault"}
    post:
      operationId: moveGameCitadel
      tags: [Games]
      summary: Makes a move on it.
      parameters:
        - $ref: "#/components/parameters/gameId"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CitadelMove"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/CitadelView"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/citadels:
    post:
      operationId: settleCitadel
      tags: [Citadels]
      summary: Rolls a site and settles it.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Settle"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Settled"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/citadels/moves:
    post:
      operationId: moveCitadel
      tags: [Citadels]
      summary: "Makes a move on a stored citadel. With no move, it opens the document."
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CitadelChange"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Settled"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/citadels/tables:
    get:
      operationId: getCitadelTables
      tags: [Citadels]
      summary: "The pack's buildings, levels, shapes and planet profiles."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/map:
    get:
      operationId: getMap
      tags: [Studio]
      summary: "Classes, tags, Features and legend of the last good world, and what the last save changed."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/shapes:
    get:
      operationId: getShapes
      tags: [Studio]
      summary: The outlines of all Locations.
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Shapes"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/rivers:
    get:
      operationId: getRivers
      tags: [Studio]
      summary: "The rivers of each size as SVG path data, in the units of the shapes."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/relief:
    get:
      operationId: getRelief
      tags: [Studio]
      summary: "Light and shade, to lay over the shapes."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {image/png: {}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/fact:
    get:
      operationId: getFact
      tags: [Studio]
      summary: "One fact at every Location, in the order of the shapes."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/fact"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: number}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/prospects:
    get:
      operationId: getProspects
      tags: [Studio]
      summary: "A template's outcome and static score at every Location; the score is -1 where its gate is closed."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/location:
    get:
      operationId: getLocation
      tags: [Studio]
      summary: The facts and Features of one Location.
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Fault"}
components:
  parameters:
    x: {name: x, in: query, required: true, description: Metres east of the map's west edge., schema: {type: number}}
    "y": {name: "y", in: query, required: true, description: Metres south of its north edge., schema: {type: number}}
    gameId: {name: gameId, in: path, required: true, schema: {type: string}, description: As it was given when the game began.}
    world: {name: world, in: query, schema: {type: string}, description: A name from /api/worlds. Never a path.}
    seed: {name: seed, in: query, schema: {type: integer, format: int64}, description: "Default: the studio's --seed, the map's own, or else 1."}
    locations: {name: locations, in: query, schema: {type: integer}, description: "About how many; up to 20,000, or to the --locations of the studio."}
    set: {name: set, in: query, schema: {type: array, items: {type: string}}, description: "Each is NAME=VALUE, for one of /api/parameters. Commas may part several."}
    location: {name: location, in: query, required: true, schema: {type: string}, description: An id or a name.}
    locationId: {name: location, in: query, required: true, schema: {type: string}, description: An id.}
    locationOrHere: {name: location, in: query, schema: {type: string}, description: "An id. Default: where the character is."}
    template: {name: template, in: query, required: true, schema: {type: string}, description: An id.}
    fact: {name: fact, in: query, required: true, schema: {type: string}, description: Its name.}
    preference: {name: preference, in: query, schema: {$ref: "#/components/schemas/Preference"}, description: "Default: QUICKEST."}
  responses:
    Fault:
      description: |
        400 the request is malformed; 403 it has a foreign Host or Origin; 404 there is no such route, game or citadel;
        405 the route takes another method; 408 the body stopped coming; 409 a citadel refuses the move; 413 the body is
        too large; 422 the pack, world, save or an id is at fault; 429 the limit of games is reached; 500 Landwright itself
        failed; 503 Java ran out of memory.
      content: {application/json: {schema: {$ref: "#/components/schemas/Fault"}}}
  schemas:
    Fault:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        reason: {type: string, description: "With 409, a stable code such as FOGGED or OCCUPIED."}
    Problem:
      description: "File, line and column are empty or 0 where no file is at fault."
      type: object
      required: [file, line, column, message, sourceLine]
      properties:
        file: {type: string}
        line: {type: integer}
        column: {type: integer}
        message: {type: string}
        sourceLine: {type: string}
    PackStatus:
      type: object
      required: [name, mods, contentHash, watched, revision, savedAt, problems, edits, review]
      properties:
        name: {type: string}
        mods: {type: array, items: {type: object, properties: {id: {type: string}, version: {type: string}}}, description: In the order in which they apply.}
        contentHash: {type: string}
        watched: {type: boolean, description: False for the built-in pack.}
        revision: {type: integer, description: Rises each time that the pack loads.}
        savedAt: {type: integer, format: int64, description: "When the last save was noticed, in milliseconds since 1970."}
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}, description: What keeps the files from loading. The last pack that loaded stays in use.}
        edits: {type: array, items: {type: object}, description: What the last load changed.}
        review: {oneOf: [{$ref: "#/components/schemas/Review"}, {type: "null"}], description: Null until the checks and tests have run.}
    Review:
      type: object
      required: [problems, warnings, passed, skipped, failed]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        warnings: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        passed: {type: integer}
        skipped: {type: integer}
        failed: {type: array, items: {type: object}, description: "As \"landwright test --json\" prints them."}
    World:
      description: The world.json that "landwright generate" writes; docs/output.md has its keys.
      type: object
      additionalProperties: true
    Save:
      description: A versioned document. Store it whole.
      type: object
      additionalProperties: true
    FoundLocation:
      type: object
      required: [locationId, name]
      properties:
        locationId: {type: string}
        name: {type: string}
    WorldChoice:
      description: As the query parameters of the same names.
      type: object
      properties:
        world: {type: string}
        seed: {type: integer, format: int64}
        locations: {type: integer}
        set: {type: object, additionalProperties: {type: [string, number]}, description: "By parameter, a number or the name of a choice."}
    Parameter:
      type: object
      required: [id, name, description, min, max, choices, usual, value]
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        min: {type: number}
        max: {type: number}
        choices: {type: object, additionalProperties: {type: number}, description: By name. Empty if any number in the range will do.}
        usual: {type: number, description: The pack's default.}
        value: {type: number, description: "What applies unless a request sets it: the studio's --set, or else the default."}
    Begun:
      type: object
      required: [gameId, overview, notes]
      properties:
        gameId: {type: string}
        overview: {$ref: "#/components/schemas/Overview"}
        notes: {type: array, items: {type: string}, description: "What was renamed, and what the pack lacks. Not for the player."}
    GameState:
      type: object
      required: [overview, knownLocations]
      properties:
        overview: {$ref: "#/components/schemas/Overview"}
        knownLocations: {type: array, items: {$ref: "#/components/schemas/KnownLocation"}}
    Overview:
      type: object
      required: [tick, locationId, coreLocationId, holdings]
      properties:
        tick: {type: integer, format: int64}
        locationId: {type: string, description: Where the character is.}
        coreLocationId: {type: [string, "null"], description: Null until the Core is founded.}
        holdings: {type: array, items: {$ref: "#/components/schemas/Holding"}}
    Holding:
      type: object
      required: [id, name, group, amount, max]
      properties:
        id: {type: string}
        name: {type: string}
        group: {type: string}
        amount: {type: number}
        max: {type: number}
    Named:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
    Knowledge:
      type: string
      description: A step of the pack's ladder, which begins with Unknown and Sighted.
    ControlState:
      type: string
      enum: [Unclaimed, Outpost, Claimed, Core]
    SiteState:
      type: string
      enum: [None, Destroyed, Depleted, Sealed, Wild, Discovered, Secured, Active, Owned, Developed]
    Preference:
      type: string
      enum: [QUICKEST, SAFEST]
    Data:
      description: The values that the pack declares under data, as far as the player knows them.
      type: object
      additionalProperties: {type: [string, number, boolean]}
    KnownLocation:
      type: object
      required: [locationId, name, kind, knowledgeState, derivedClass, controlState, features, hints, threats]
      properties:
        locationId: {type: string}
        name: {type: string}
        kind: {type: string}
        knowledgeState: {$ref: "#/components/schemas/Knowledge"}
        derivedClass: {oneOf: [{$ref: "#/components/schemas/Named"}, {type: "null"}]}
        controlState: {$ref: "#/components/schemas/ControlState"}
        features: {type: integer}
        hints: {type: integer}
        threats: {type: integer}
    LocationDossier:
      description: "Of an Unknown Location, only the id is filled in."
      type: object
      required: [locationId, name, kind, knowledgeState, surveyProgress, lastVisitedTick, actorPresent, derivedClass, classes, tags, facts, data, knownThreat, knownResources, hiddenFeatureCountEstimate, visibleFeatureIds, hintedFeatureIds, threatIds, features, hints, sites, channels, control, approaches, activities]
      properties:
        locationId: {type: string}
        name: {type: [string, "null"]}
        kind: {type: [string, "null"]}
        knowledgeState: {$ref: "#/components/schemas/Knowledge"}
        surveyProgress: {type: number}
        lastVisitedTick: {type: [integer, "null"], format: int64}
        actorPresent: {type: boolean}
        derivedClass: {oneOf: [{$ref: "#/components/schemas/Named"}, {type: "null"}]}
        classes: {type: array, items: {$ref: "#/components/schemas/Named"}}
        tags: {type: array, items: {type: string}}
        facts: {type: object, additionalProperties: {type: number}}
        data: {$ref: "#/components/schemas/Data"}
        knownThreat: {type: [number, "null"]}
        knownResources: {type: array, items: {$ref: "#/components/schemas/Resource"}}
        hiddenFeatureCountEstimate: {type: integer, description: A guess from known facts.}
        visibleFeatureIds: {type: array, items: {type: string}}
        hintedFeatureIds: {type: array, items: {type: string}}
        threatIds: {type: array, items: {type: string}}
        features: {type: array, items: {$ref: "#/components/schemas/FeatureDossier"}}
        hints: {type: array, items: {$ref: "#/components/schemas/Hint"}}
        sites: {type: array, items: {$ref: "#/components/schemas/Site"}}
        channels: {type: array, items: {$ref: "#/components/schemas/Channel"}}
        control: {$ref: "#/components/schemas/Control"}
        approaches: {type: array, items: {$ref: "#/components/schemas/Approach"}}
        activities: {type: object, additionalProperties: {type: array, items: {$ref: "#/components/schemas/Activity"}}, description: By their source.}
    FeatureDossier:
      type: object
      required: [locationId, handle, label, templateId, description, family, status, discoveryState, handledState, siteConversionState, knownFacts, unknowns, data, progress, risks, blockers, activities, outcomes, effects]
      properties:
        locationId: {type: string}
        handle: {type: string, description: "Unique in its Location, and the same for the whole game."}
        label: {type: string}
        templateId: {type: string}
        description: {type: string}
        family: {$ref: "#/components/schemas/Named"}
        status: {type: string, enum: [Hidden, Hinted, Discovered, Surveyed, Interacting, Handled, Secured, Developed, Depleted, Destroyed]}
        discoveryState: {type: string, enum: [Discovered, Surveyed]}
        handledState: {type: string, enum: [Destroyed, Depleted, Unhandled, Interacting, Handled, Secured, Developed]}
        siteConversionState: {$ref: "#/components/schemas/SiteState"}
        knownFacts: {type: object, additionalProperties: {type: number}}
        data: {$ref: "#/components/schemas/Data"}
        unknowns: {type: array, items: {type: string}}
        progress: {type: number}
        risks: {type: array, items: {$ref: "#/components/schemas/Risk"}}
        blockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}}
        activities: {type: array, items: {$ref: "#/components/schemas/Activity"}}
        outcomes: {type: array, items: {$ref: "#/components/schemas/Outcome"}}
        effects: {type: array, items: {$ref: "#/components/schemas/Contribution"}}
    Risk:
      type: object
      required: [kind, subject]
      properties:
        kind: {type: string, enum: [HOSTILE, BARS_ROUTE, SPREADS, ESCALATES]}
        subject: {type: string}
    Resource:
      type: object
      required: [id, name, sign, level]
      properties:
        id: {type: string}
        name: {type: string}
        sign: {type: [string, "null"]}
        level: {type: [string, "null"]}
    Hint:
      description: A clue to a Feature that is not yet discovered.
      type: object
      required: [handle, label]
      properties:
        handle: {type: string}
        label: {type: string}
    Site:
      type: object
      required: [handle, siteId, name, description, state, dungeon, linkedThreatIds]
      properties:
        handle: {type: string}
        siteId: {type: string}
        name: {type: string}
        description: {type: string}
        state: {$ref: "#/components/schemas/SiteState"}
        dungeon: {type: boolean}
        linkedThreatIds: {type: array, items: {type: string}}
    Channel:
      type: object
      required: [id, name, description, value, base, modifiers]
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        value: {type: number}
        base: {type: number}
        modifiers: {type: array, items: {$ref: "#/components/schemas/Contribution"}}
    Contribution:
      type: object
      required: [channel, source, locationId, scope, add, times]
      properties:
        channel: {type: string}
        source: {type: string}
        locationId: {type: string}
        scope: {type: string, enum: [location, district, province, region, settlement]}
        add: {type: number}
        times: {type: number, description: Applied after all additions.}
    Control:
      type: object
      required: [controlState, outpost, designationType, districtId, controlRouteState, routeBlockers]
      properties:
        controlState: {$ref: "#/components/schemas/ControlState"}
        outpost: {type: boolean}
        designationType: {oneOf: [{$ref: "#/components/schemas/Named"}, {type: "null"}]}
        districtId: {type: [string, "null"]}
        controlRouteState: {type: string, enum: [None, Blocked, Connected]}
        routeBlockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}}
    Approach:
      description: The way to one neighbour.
      type: object
      required: [locationId, name, knowledgeState, distanceMetres, crossing, blockers]
      properties:
        locationId: {type: string}
        name: {type: [string, "null"]}
        knowledgeState: {$ref: "#/components/schemas/Knowledge"}
        distanceMetres: {type: number}
        crossing: {type: [string, "null"]}
        blockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}}
    Activity:
      type: object
      required: [locationId, activityId, handle, name, description, family, source, available, blockers, costs, needs, ticks, progress, repeatable, foundingStep, outcomes]
      properties:
        locationId: {type: string}
        activityId: {type: string}
        handle: {type: string, description: "That of its Feature or clue, or empty."}
        name: {type: string}
        description: {type: string}
        family: {type: string}
        source: {type: string, enum: [Location, Feature, Approach, Threat, Site]}
        available: {type: boolean}
        blockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}}
        costs: {type: array, items: {$ref: "#/components/schemas/Amount"}}
        needs: {type: array, items: {$ref: "#/components/schemas/Amount"}}
        ticks: {type: integer}
        progress: {type: number}
        repeatable: {type: boolean}
        foundingStep: {type: integer, description: "Its place in the founding from 1, or 0."}
        outcomes: {type: array, items: {$ref: "#/components/schemas/Outcome"}}
    Amount:
      type: object
      required: [holding, name, amount]
      properties:
        holding: {type: string}
        name: {type: string}
        amount: {type: number}
    Outcome:
      type: object
      required: [kind, id, name]
      properties:
        kind: {type: string, enum: [KNOWLEDGE, SEARCH, STAGE, SITE, CONTROL, DESIGNATION, REWARD, FACT, CHANNEL, FOUNDING]}
        id: {type: string}
        name: {type: string}
    Blocker:
      type: object
      required: [code, needed, actual, subject, text]
      properties:
        code: {type: string, description: "Stable, for programs."}
        needed: {type: string}
        actual: {type: string}
        subject: {type: string}
        text: {type: string, description: "The whole reason, for people."}
    Route:
      type: object
      required: [locationIds, distanceMetres, ticks, leastSafety, blockers]
      properties:
        locationIds: {type: array, items: {type: string}}
        distanceMetres: {type: number}
        ticks: {type: integer}
        leastSafety: {type: number}
        blockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}}
    GameMap:
      type: object
      required: [shapes, colours]
      properties:
        shapes: {$ref: "#/components/schemas/Shapes"}
        colours: {type: object, additionalProperties: {type: string}, description: Of the classes that the player has seen.}
    Shapes:
      description: "In whole units, east and south of the north-west corner."
      type: object
      required: [width, height, metresPerUnit, locations]
      properties:
        width: {type: integer}
        height: {type: integer}
        metresPerUnit: {type: number}
        locations: {type: array, items: {$ref: "#/components/schemas/Shape"}}
    Shape:
      description: "Points are listed as x, y, x, y. Fill the rings by the even-odd rule."
      type: object
      required: [id, name, land, centre, rings]
      properties:
        id: {type: string}
        name: {type: string}
        land: {type: boolean}
        centre: {type: array, items: {type: integer}}
        rings: {type: array, items: {type: array, items: {type: integer}}}
    Perform:
      type: object
      required: [activityId]
      properties:
        locationId: {type: string, description: "Where the character is, unless given."}
        activityId: {type: string}
        handle: {type: string, description: As the activity has it.}
        andWait: {type: boolean, description: Also lets the ticks that it takes pass.}
    Travel:
      type: object
      required: [locationId]
      properties:
        locationId: {type: string}
        preference: {$ref: "#/components/schemas/Preference"}
        andWait: {type: boolean, description: Also lets the ticks that it takes pass.}
    Advance:
      type: object
      required: [ticks]
      properties:
        ticks: {type: integer, description: "From 0 to 10,000."}
    Grant:
      type: object
      required: [holding, amount]
      properties:
        holding: {type: string}
        amount: {type: number, description: Negative to take.}
    Moved:
      description: "All of a move happens, or none of it."
      type: object
      required: [refused, blockers, ticks, events, lines, overview]
      properties:
        refused: {type: boolean}
        blockers: {type: array, items: {$ref: "#/components/schemas/Blocker"}, description: Every reason for a refusal.}
        ticks: {type: integer, description: The time that it takes and that has not yet been let pass.}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
        lines: {type: array, items: {type: string}, description: The events in English.}
        overview: {$ref: "#/components/schemas/Overview"}
    Event:
      description: Its other keys depend on its type; docs/api.md lists them.
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [HoldingChanged, Progressed, Completed, KnowledgeRaised, FeatureChanged, SiteChanged, Escalated, FactChanged, ControlGained, Designated, Arrived, Founded]}
      additionalProperties: true
    Settle:
      description: What is left out is as in the pack's default profile.
      type: object
      properties:
        seed: {type: integer, format: int64}
        size: {type: integer}
        type: {type: string}
        terrain: {type: string}
        hazard: {type: string}
        shape: {type: string, description: Instead of rolling one.}
        now: {type: integer, format: int64, description: The hour on the clock of the host.}
    CitadelChange:
      type: object
      required: [document]
      properties:
        document: {type: object}
        move: {$ref: "#/components/schemas/CitadelMove"}
    CitadelMove:
      description: "Funds, people and hours are kept by the host."
      type: object
      required: [action]
      properties:
        action: {type: string, enum: [PLACE, UPGRADE_BUILDING, REMOVE, CLEAR_HAZARD, CLEAR_LINK, BEGIN_UPGRADE, COMPLETE_UPGRADE, CANCEL_UPGRADE, DEVELOP]}
        at: {$ref: "#/components/schemas/Spot", description: For the first five actions.}
        to: {$ref: "#/components/schemas/Spot", description: "The other end, for CLEAR_LINK."}
        building: {type: string, description: For PLACE.}
        turned: {type: boolean, description: For PLACE.}
        funds: {type: integer, format: int64, description: For the two that clear.}
        population: {type: integer, format: int64, description: For BEGIN_UPGRADE.}
        now: {type: integer, format: int64, description: For BEGIN_UPGRADE and COMPLETE_UPGRADE.}
        level: {type: integer, description: "For DEVELOP, which builds up to it at no cost."}
    Settled:
      type: object
      required: [view, caps, document]
      properties:
        view: {$ref: "#/components/schemas/CitadelView"}
        caps: {$ref: "#/components/schemas/Caps"}
        document: {type: object, description: "To store. It holds the fogged plots, so it is not for the player."}
    Caps:
      type: object
      required: [usableSlots, cSlots, cFootprint, cPractical, revealedByLevel]
      properties:
        usableSlots: {type: integer}
        cSlots: {type: integer}
        cFootprint: {type: integer}
        cPractical: {type: integer}
        revealedByLevel: {type: array, items: {type: integer}}
    CitadelView:
      description: What the player may know.
      type: object
      required: [shapeClass, guaranteedMaxLevel, hardCap, level, levelReached, upgrade, nextLevelNeeds, energy, siteTraits, economy, output, spent, core, plots, unrevealed, links, buildings]
      properties:
        shapeClass: {type: string}
        guaranteedMaxLevel: {type: integer}
        hardCap: {type: integer}
        level: {type: integer}
        levelReached: {type: integer}
        upgrade: {oneOf: [{$ref: "#/components/schemas/Upgrade"}, {type: "null"}]}
        nextLevelNeeds: {type: array, items: {type: string}}
        energy: {$ref: "#/components/schemas/Energy"}
        siteTraits: {type: array, items: {type: string}}
        economy: {$ref: "#/components/schemas/Economy"}
        output: {$ref: "#/components/schemas/CitadelOutput"}
        spent: {type: integer, format: int64}
        core: {$ref: "#/components/schemas/Spot"}
        plots: {type: array, items: {$ref: "#/components/schemas/Plot"}}
        unrevealed: {type: array, items: {$ref: "#/components/schemas/Spot"}}
        links: {type: array, items: {$ref: "#/components/schemas/Link"}}
        buildings: {type: array, items: {$ref: "#/components/schemas/Building"}}
    Spot:
      description: From 0 at the top left.
      type: object
      required: [x, "y"]
      properties:
        x: {type: integer}
        "y": {type: integer}
    Upgrade:
      type: object
      required: [toLevel, startedAt, completesAt]
      properties:
        toLevel: {type: integer}
        startedAt: {type: integer, format: int64}
        completesAt: {type: integer, format: int64}
    Energy:
      type: object
      required: [source, nativeSupplyByTier, variance]
      properties:
        source: {type: string}
        nativeSupplyByTier: {type: array, items: {type: number}}
        variance: {type: number}
    Economy:
      type: object
      required: [upkeep, powerSupply, powerDemand, powerOverheadCells, effectiveCells]
      properties:
        upkeep: {type: number}
        powerSupply: {type: number}
        powerDemand: {type: number}
        powerOverheadCells: {type: integer}
        effectiveCells: {type: integer}
    CitadelOutput:
      description: What the buildings make, in the same span of time as the upkeep is for.
      type: object
      required: [yields, totals]
      properties:
        yields: {type: array, items: {$ref: "#/components/schemas/BuildingYield"}}
        totals: {type: array, items: {$ref: "#/components/schemas/GoodTotal"}}
    BuildingYield:
      description: One good from one building. The amount is the sum of what the lines add, times all their factors.
      type: object
      required: [building, at, good, amount, lines]
      properties:
        building: {type: string}
        at: {$ref: "#/components/schemas/Spot"}
        good: {type: string}
        amount: {type: number}
        lines: {type: array, items: {$ref: "#/components/schemas/YieldLine"}}
    YieldLine:
      type: object
      required: [cause, source, add, times]
      properties:
        cause: {type: string, enum: [BUILDING, DEPOSIT, TERRAIN, FEATURE, AXIS, POWER, SPRAWL_TAX]}
        source: {type: string}
        add: {type: number}
        times: {type: number}
    GoodTotal:
      description: The net is what is made, less the upkeep of the buildings and the sprawl tax on the plots.
      type: object
      required: [good, made, upkeep, sprawlTax, net]
      properties:
        good: {type: string}
        made: {type: number}
        upkeep: {type: number}
        sprawlTax: {type: number}
        net: {type: number}
    Plot:
      type: object
      required: [at, ground, clearCost, cutOff]
      properties:
        at: {$ref: "#/components/schemas/Spot"}
        ground: {$ref: "#/components/schemas/Ground"}
        clearCost: {type: integer, format: int64}
        cutOff: {type: boolean}
    Ground:
      type: object
      required: [terrain, deposit, hazard, feature, axes]
      properties:
        terrain: {type: string}
        deposit: {oneOf: [{$ref: "#/components/schemas/Deposit"}, {type: "null"}]}
        hazard: {oneOf: [{$ref: "#/components/schemas/Hazard"}, {type: "null"}]}
        feature: {oneOf: [{$ref: "#/components/schemas/PlotFeature"}, {type: "null"}]}
        axes: {type: object, additionalProperties: {type: integer}}
    Deposit:
      type: object
      required: [resource, mag]
      properties:
        resource: {type: string}
        mag: {type: integer}
    Hazard:
      type: object
      required: [kind, sev]
      properties:
        kind: {type: string}
        sev: {type: integer}
    PlotFeature:
      type: object
      required: [id]
      properties:
        id: {type: string}
    Link:
      type: object
      required: [from, to, clearCost, cleared]
      properties:
        from: {$ref: "#/components/schemas/Spot"}
        to: {$ref: "#/components/schemas/Spot"}
        clearCost: {type: integer, format: int64}
        cleared: {type: boolean}
    Building:
      type: object
      required: [kind, x, "y", width, height, level]
      properties:
        kind: {type: string}
        x: {type: integer}
        "y": {type: integer}
        width: {type: integer}
        height: {type: integer}
        level: {type: integer}
