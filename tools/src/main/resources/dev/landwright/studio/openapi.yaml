# The server makes the schemas from the records, and lays those below over them. It serves the whole at /api/openapi.yaml.
openapi: 3.1.0
info:
  title: Landwright
  version: 0.1.0
  description: |
    What `landwright serve` and `landwright studio` serve, on loopback only. Routes tagged Games answer with what one
    faction may know, apart from those marked for the host, a move's "host", a dry run, and the answer on beginning or
    opening a game. All others hold the world's secrets. Bodies may be gzip in both directions.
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
  /api/world/hand:
    get:
      operationId: getHandEdits
      tags: [Studio]
      summary: "What is set by hand at a Location, and what can be. Not under serve."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HandState"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/pin:
    post:
      operationId: pinFeature
      tags: [Studio]
      summary: "Pins a Feature, by a line in the pack's file of hand edits. Not under serve."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Pinning"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HandState"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/unpin:
    post:
      operationId: unpinFeature
      tags: [Studio]
      summary: "Takes a pin out of that file. Not under serve."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Pinning"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HandState"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/name:
    post:
      operationId: nameLocation
      tags: [Studio]
      summary: "Names a Location in that file. A blank name gives it its own again. Not under serve."
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Naming"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HandState"}}}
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
  /api/names:
    get:
      operationId: getDisplayNames
      tags: [Worlds]
      summary: "The pack's languages, and what players call each state, tag, fact and other id in one of them."
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/DisplayNames"}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/World"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/starts:
    get:
      operationId: countStarts
      tags: [Worlds]
      summary: How many starts a world has. It tells nothing else of the world.
      parameters:
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: integer}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/at:
    get:
      operationId: locateInWorld
      tags: [Worlds]
      summary: The Location at a point. The answer is 404 off the map and in a void.
      parameters:
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/PlacementOverview"}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Funnel"}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LocationExplanation"}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/FeatureExplanation"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: The ids of the games in play, oldest first.
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/Fault"}
    post:
      operationId: beginGame
      tags: [Games]
      summary: Begins a game, or carries one on from its state. The body may be of up to 128 MB.
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/WorldChoice"}}}
      responses:
        "201":
          description: Created
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Begun"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/saves:
    post:
      operationId: openSave
      tags: [Games]
      summary: Opens a save as a new game. The body is the save, of up to 128 MB.
      parameters:
        - $ref: "#/components/parameters/chosenId"
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Save"}}}
      responses:
        "201":
          description: Created
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Begun"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}:
    get:
      operationId: getGame
      tags: [Games]
      summary: The clock, the character and the known Locations.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/GameState"}}}
        default: {$ref: "#/components/responses/Fault"}
    delete:
      operationId: endGame
      tags: [Games]
      summary: Ends the game, without saving it.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Ended
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/dossier:
    get:
      operationId: getDossier
      tags: [Games]
      summary: All that the faction knows of a Location, with its activities.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationOrHere"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/LocationDossier"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/activities:
    get:
      operationId: listActivities
      tags: [Games]
      summary: The activities alone, at less cost than a dossier.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationOrHere"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Activity"}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/route:
    get:
      operationId: getRoute
      tags: [Games]
      summary: The way to a Location, or what blocks it.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationId"
        - $ref: "#/components/parameters/preference"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Route"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/map:
    get:
      operationId: getGameMap
      tags: [Games]
      summary: The outlines of the known Locations.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/GameMap"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/facts:
    get:
      operationId: getKnownFacts
      tags: [Games]
      summary: The facts that the faction knows anywhere, and the values of one across the map.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/knownFact"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/KnownFacts"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/at:
    get:
      operationId: locateInGame
      tags: [Games]
      summary: The known Location at a point. The answer is 404 in the fog, as it is off the map.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/y"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/KnownLocation"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/perform:
    post:
      operationId: perform
      tags: [Games]
      summary: Makes one attempt at an activity.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/host"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Perform"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/travel:
    post:
      operationId: travel
      tags: [Games]
      summary: Takes the route to a Location.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/host"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Travel"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/advance:
    post:
      operationId: advance
      tags: [Games]
      summary: Lets time pass, for every faction.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/host"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Advance"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/grant:
    post:
      operationId: grant
      tags: [Games]
      summary: Gives or takes some of a holding, from the host's own economy. An overdraft is refused.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/host"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Moved"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/edit:
    post:
      operationId: edit
      tags: [Games]
      summary: Makes the host's edits in order, as one move. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Edits"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/HostReport"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/truth:
    get:
      operationId: getTruth
      tags: [Games]
      summary: The characters of all factions, secret holdings and the host's own keys. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Truth"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/truth/location:
    get:
      operationId: getTrueLocation
      tags: [Games]
      summary: A Location as it is now, known or not. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/locationOrHere"
        - $ref: "#/components/parameters/character"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/TrueLocation"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/save:
    get:
      operationId: saveGame
      tags: [Games]
      summary: The save, which holds the whole world. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Save"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/state:
    get:
      operationId: saveState
      tags: [Games]
      summary: The save without its world. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SavedState"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/world:
    get:
      operationId: getGameWorld
      tags: [Games]
      summary: The world as it was before play, to store once and open states against. For the host alone.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/World"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/citadel:
    get:
      operationId: getGameCitadel
      tags: [Games]
      summary: The citadel that was settled with the faction's Core.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/CitadelView"}}}
        default: {$ref: "#/components/responses/Fault"}
    post:
      operationId: moveGameCitadel
      tags: [Games]
      summary: Makes a move on it.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/key"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/dryRun"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CitadelMove"}}}
      responses:
        "200":
          description: OK
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/CitadelView"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/sitting:
    get:
      operationId: getSitting
      tags: [Studio]
      summary: Who plays, and whether there is anything to save, undo or redo. Not under serve.
      parameters:
        - $ref: "#/components/parameters/gameId"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Sitting"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/journal:
    get:
      operationId: getJournal
      tags: [Studio]
      summary: What the faction could tell of the moves that can be undone, newest first. Not under serve.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/character"
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/JournalEntry"}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/undo:
    post:
      operationId: undo
      tags: [Studio]
      summary: Takes the last move back, whoever made it. Not under serve.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Done
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
        default: {$ref: "#/components/responses/Fault"}
  /api/games/{gameId}/redo:
    post:
      operationId: redo
      tags: [Studio]
      summary: Makes the last move that was undone again. Not under serve.
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Done
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
        default: {$ref: "#/components/responses/Fault"}
  /api/citadels:
    post:
      operationId: settleCitadel
      tags: [Citadels]
      summary: Rolls a site and settles it.
      parameters:
        - $ref: "#/components/parameters/lang"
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
      parameters:
        - $ref: "#/components/parameters/lang"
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
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/CitadelTables"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/map:
    get:
      operationId: getMap
      tags: [Studio]
      summary: "Classes, tags, Features and legend of the last good world, and what the last save changed."
      parameters:
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/MapContent"}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/world/shapes:
    get:
      operationId: getShapes
      tags: [Studio]
      summary: The outlines of all Locations.
      parameters:
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/world"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/locations"
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/fact"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: number}}}}
        default: {$ref: "#/components/responses/Fault"}
  /api/overrides:
    get:
      operationId: getOverrides
      tags: [Studio]
      summary: Each value and rule that a mod set in place of another.
      parameters:
        - {name: template, in: query, description: Only those that bear on where this template stands., schema: {type: string}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Overriding"}}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/template"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Prospects"}}}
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
        - $ref: "#/components/parameters/tiles"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/starts"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/location"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Inspection"}}}
        default: {$ref: "#/components/responses/Fault"}
components:
  parameters:
    x: {name: x, in: query, required: true, description: Metres east of the map's west edge., schema: {type: number}}
    "y": {name: "y", in: query, required: true, description: Metres south of its north edge., schema: {type: number}}
    gameId: {name: gameId, in: path, required: true, schema: {type: string}, description: As it was given when the game began.}
    chosenId: {name: gameId, in: query, schema: {type: string}, description: "The id that the game is to have. Default: a random one."}
    character: {name: character, in: query, schema: {type: string}, description: "Who looks or acts. Default: the game's first. With several factions, any answer that is for one of them needs it."}
    lang: {name: lang, in: query, schema: {type: string}, description: "The language of the answer's words, such as de. In a game, de,blue:fr gives the faction blue another. Default: the server's --lang."}
    key: {name: Idempotency-Key, in: header, schema: {type: string, minLength: 1, maxLength: 255}, description: "Unique to this move. Sent again, the move is not made again, and gets its first answer."}
    ifMatch: {name: If-Match, in: header, schema: {type: string}, description: "An ETag. Unless the game is at that revision, nothing is done and the answer is 412."}
    dryRun: {name: dryRun, in: query, schema: {type: boolean}, description: "Answers as the move would, and changes nothing. It foretells chance and discoveries, so it is not for players."}
    host: {name: host, in: query, schema: {type: boolean}, description: "Adds \"host\" to the answer, with the signals and the news of every faction."}
    world: {name: world, in: query, schema: {type: string}, description: A name from /api/worlds. Never a path.}
    seed: {name: seed, in: query, schema: {type: integer, format: int64}, description: "Default: the studio's --seed, the map's own, or else 1."}
    locations: {name: locations, in: query, schema: {type: integer}, description: "About how many; up to 20,000, or to the --locations of the studio."}
    tiles: {name: tiles, in: query, schema: {type: string}, description: "A grid in place of a number of Locations, as in hex:80x50 or square:64x64."}
    wrap: {name: wrap, in: query, schema: {type: boolean}, description: Whether the east and west edges meet.}
    starts: {name: starts, in: query, schema: {type: integer}, description: How many players the world has a start for.}
    set: {name: set, in: query, schema: {type: array, items: {type: string}}, description: "Each is NAME=VALUE, for one of /api/parameters. Commas may part several."}
    location: {name: location, in: query, required: true, schema: {type: string}, description: An id or a name.}
    locationId: {name: location, in: query, required: true, schema: {type: string}, description: An id.}
    locationOrHere: {name: location, in: query, schema: {type: string}, description: "An id. Default: where the character is."}
    template: {name: template, in: query, required: true, schema: {type: string}, description: An id.}
    fact: {name: fact, in: query, required: true, schema: {type: string}, description: Its name.}
    knownFact: {name: fact, in: query, schema: {type: string}, description: "The one whose values are wanted."}
    preference: {name: preference, in: query, schema: {$ref: "#/components/schemas/Preference"}, description: "Default: QUICKEST."}
  headers:
    ETag: {schema: {type: string}, description: "The game's revision, in quotes."}
    Replayed: {schema: {type: boolean}, description: True if this is the answer to an earlier request with the same key.}
  responses:
    Fault:
      description: |
        400 the request is malformed; 403 it has a foreign Host or Origin; 404 there is no such route, game or citadel;
        405 the route takes another method; 408 the body stopped coming; 409 a citadel refuses the move, the game id is
        taken, or a key's answer is no longer kept; 412 the game is at another revision; 413 the body is too large; 415 it
        is neither plain nor gzip; 422 the pack, world, save, an edit or an id is at fault, or a key was used for another
        request; 429 the limit of games is reached; 500 Landwright itself failed; 503 Java ran out of memory.
      content: {application/json: {schema: {$ref: "#/components/schemas/Fault"}}}
  schemas:
    Fault:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        reason: {type: string, description: "A stable code: GAME_EXISTS, STALE_REVISION, KEY_REUSED, ALREADY_ANSWERED, or a citadel's, such as FOGGED."}
    Problem:
      description: "File, line and column are empty or 0 where no file is at fault."
    PackStatus:
      properties:
        mods: {description: In the order in which they apply.}
        revision: {description: Rises each time that the pack loads.}
        savedAt: {description: "When the last save was noticed, in milliseconds since 1970."}
        problems: {description: What keeps the files from loading. The last pack that loaded stays in use.}
        edits: {description: "What the last load changed. It comes a moment after the revision."}
        watched: {description: "False for the built-in pack, and under serve."}
        review: {description: "Null until the checks and tests have run, while the files do not load, and under serve."}
    Review:
      properties:
        failed: {description: "As \"landwright test --json\" prints them."}
    World:
      description: The world.json that "landwright generate" writes; docs/output.md explains its keys.
    Save:
      description: A game with its world. Store it whole, since its other keys change with its version.
      type: object
      required: [format, formatVersion]
      properties:
        format: {type: string, enum: [landwright-save]}
        formatVersion: {type: integer}
      additionalProperties: true
    CitadelOutput:
      description: What the buildings make, in the same span of time as the upkeep is for.
    BuildingYield:
      description: One good from one building. The amount is the sum of what the lines add, times all their factors.
    GoodTotal:
      description: The net is what is made, less the upkeep of the buildings and the sprawl tax on the plots.
    WorldChoice:
      description: A world, by the query parameters of the same names or as storedWorld; and at most one of opening, sides and state.
      properties:
        gameId: {description: "Up to 100 letters, digits, dots, hyphens and underscores. Default: a random one."}
        set: {description: "By parameter, a number or the name of a choice."}
        storedWorld: {$ref: "#/components/schemas/World", description: "Instead of generating one."}
        opening: {description: "For the faction player, with the one character hero."}
        state: {$ref: "#/components/schemas/SavedState", description: "Carries on a game that was played in this world."}
    Begun:
      properties:
        notes: {description: "What was renamed, and what the pack lacks. Not for the player."}
    Overview:
      properties:
        locationId: {description: Where the character is.}
        coreLocationId: {description: Null until the Core is founded.}
    LocationDossier:
      description: "Of an Unknown Location, only the id is filled in."
      properties:
        data: {description: "The values that the pack declares under data, as far as the player knows them."}
        hiddenFeatureCountEstimate: {description: A guess from known facts.}
        activities: {description: By their source.}
    FeatureDossier:
      properties:
        data: {description: "The values that the pack declares under data, as far as the player knows them."}
        handle: {description: "Unique in its Location, and the same for the whole game."}
    Hint:
      description: A clue to a Feature that is not yet discovered.
    Contribution:
      properties:
        times: {description: Applied after all additions.}
    Approach:
      description: The way to one neighbour.
    Activity:
      properties:
        handle: {description: "That of its Feature or clue, or empty."}
        foundingStep: {description: "Its place in the founding from 1, or 0."}
        costs: {description: "Of one attempt."}
        attempts: {description: "How many more it takes; null while the pace is not known."}
        totalCosts: {description: "Of all those attempts."}
        ticks: {description: "Of one attempt."}
        chainId: {description: "The founding or quest that it is a step of."}
    Blocker:
      properties:
        code: {description: "Stable, for programs."}
        text: {description: "The whole reason, for people."}
    GameMap:
      properties:
        colours: {description: Of the classes that the player has seen.}
    KnownFacts:
      properties:
        values: {description: "By the id of each Location in which the fact is known."}
    Shapes:
      description: "In whole units, east and south of the north-west corner."
    Shape:
      description: "Points are listed as x, y, x, y. Fill the rings by the even-odd rule."
    Perform:
      required: [activityId]
      properties:
        locationId: {description: "Where the character is, unless given."}
        handle: {description: As the activity has it.}
        andWait: {description: Also lets the ticks that it takes pass.}
    Travel:
      required: [locationId]
      properties:
        andWait: {description: Also lets the ticks that it takes pass.}
    Advance:
      required: [ticks]
      properties:
        ticks: {description: "From 0 to 10,000."}
    Grant:
      required: [holding, amount]
      properties:
        amount: {description: Negative to take.}
    Moved:
      description: All of a move happens, or none of it. Every key but host is for the faction that moved.
      properties:
        blockers: {description: Every reason for a refusal.}
        ticks: {description: The time that it takes and that has not yet been let pass.}
        lines: {description: The events in English.}
        revision: {description: "Left out where there are several factions, since it counts the moves of all. The ETag always has it."}
        changes: {description: "The Locations to draw again."}
        host: {description: "Only with host=true."}
    Event:
      description: Something that a move changed and that a faction can tell. An id is empty where there is no such thing.
    Settle:
      description: What is left out is as in the pack's default profile.
      properties:
        shape: {description: Instead of rolling one.}
        now: {description: The hour on the clock of the host.}
    CitadelChange:
      required: [document]
      properties:
        document: {$ref: "#/components/schemas/CitadelDocument"}
    CitadelMove:
      description: "Funds, people and hours are kept by the host. RISE begins and completes an upgrade, and asks for neither people nor hours."
      required: [action]
      properties:
        building: {description: For PLACE.}
        turned: {description: For PLACE.}
        funds: {description: For the two that clear.}
        population: {description: For BEGIN_UPGRADE.}
        now: {description: For BEGIN_UPGRADE and COMPLETE_UPGRADE.}
        level: {description: "For DEVELOP, which builds up to it at no cost."}
        at: {$ref: "#/components/schemas/Spot", description: "For the first five actions."}
        to: {$ref: "#/components/schemas/Spot", description: "The other end, for CLEAR_LINK."}
    Settled:
      properties:
        document: {$ref: "#/components/schemas/CitadelDocument", description: "It holds the fogged plots, so it is not for the player."}
    CitadelView:
      description: What the player may know.
    Spot:
      description: From 0 at the top left.
    SavedState:
      description: A game without its world. Store it whole, since its other keys change with its version.
      type: object
      required: [format, formatVersion, worldHash]
      properties:
        format: {type: string, enum: [landwright-state]}
        formatVersion: {type: integer}
        worldHash: {type: string, description: The same for all states of one world.}
      additionalProperties: true
    CitadelDocument:
      description: A versioned document, with any keys that the host adds. Store it whole.
      type: object
      additionalProperties: true
    Parameter:
      properties:
        choices: {description: By name. Empty if any number in the range will do.}
        usual: {description: The pack's default.}
        value: {description: "What applies unless a request sets it: the server's --set, or else the default."}
    Side:
      required: [factionId, characterIds]
      description: One faction. Its characters begin where its opening says, and each has the opening's holdings.
    Opening:
      description: How a faction begins, where that is not as the pack says.
      properties:
        at: {description: "The Location that its characters are in."}
        core: {description: "Where its Core already stands."}
        locations: {description: "By Location id."}
        features: {description: "By Feature id."}
    Edits:
      description: Give either key, or both. If one edit is refused, nothing changes.
      properties:
        hostData: {description: "Replaces the host's own keys, which saves keep."}
    Edit:
      description: A change to the world, whatever is known and whatever the rules allow.
      properties:
        characterId: {description: "Whose holdings it changes, and for whose faction it reveals or claims. Default: the request's character."}
        locationId: {description: "Default: that of the Feature, or else that of the character."}
        featureId: {description: "As /truth/location gives it; or a new id, for the Feature that the edit spawns."}
        moveTo: {description: "Where the Feature or, if there is none, the character is put."}
        joins: {description: "The faction that the character joins, if they are new. They begin at moveTo."}
        finishes: {description: "An activity, which gives its effects and rewards at no cost."}
        effects: {$ref: "#/components/schemas/Effects"}
    Effects:
      description: As an activity's effects in a pack.
    GameState:
      properties:
        revision: {description: "Left out where there are several factions, since it counts the moves of all. The ETag always has it."}
        knowledgeLadder: {description: "The steps of knowledge, least first."}
    HostReport:
      description: For the host alone.
      properties:
        factions: {description: "By faction id. Each may be passed on to its own faction."}
    News:
      description: What one faction could tell of a move.
    Signal:
      description: What an effect tells the host. An id is empty where there is no such thing.
    Truth:
      properties:
        characters: {description: "The faction of each."}
        holdings: {description: "Of the character, their faction and the world, secret or not."}
    TrueLocation:
      properties:
        features: {description: "The stage of each by its id, Hidden ones included."}
        featureIds: {description: "By the handle that the character's faction knows it by."}
    Channel:
      properties:
        uncapped: {description: "What the base and the modifiers come to. The value is that, kept from min to max."}
